import { changeSnap, step, zoom } from "./actions.ts";
import type { Workspace } from "./workspace.ts";

/** One notch of a mouse's wheel is more than this. A touchpad sends it in small parts. */
const NOTCH = 50;

/** The wheel steps by the snap. With Ctrl, or as a pinch, it zooms, and with Shift it changes the snap. */
export function listenToWheel(work: Workspace, element: HTMLElement): void {
  let gathered = 0;
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode } = event;
    const larger = Math.abs(deltaX) > Math.abs(deltaY) ? deltaX : deltaY;
    const turn = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? larger : larger * NOTCH;
    if (event.ctrlKey || event.metaKey) {
      zoom(work, 2 ** (-Math.sign(turn) * Math.min(Math.abs(turn) / 100, 1 / 3)));
      return;
    }
    gathered += turn;
    if (Math.abs(gathered) < NOTCH) return;
    const direction = Math.sign(gathered);
    gathered = 0;
    if (event.shiftKey) changeSnap(work, -direction);
    else step(work, direction);
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
