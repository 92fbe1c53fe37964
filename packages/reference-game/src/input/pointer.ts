import type { Point } from "../render/paint.ts";
import type { Controls } from "./controls.ts";

/** Browsers send one move a frame. These are the ones folded into it, each with its own time. */
function movesIn(event: PointerEvent): PointerEvent[] {
  const moves = event.getCoalescedEvents?.() ?? [];
  return moves.length > 0 ? moves : [event];
}

/** Aims and clicks with a mouse, pen or finger. */
export function aimWithPointer(
  controls: Controls,
  surface: HTMLElement,
  cellAt: (pixel: Point) => Point,
): void {
  const aim = (event: PointerEvent) => controls.move(event.timeStamp, cellAt(event));
  surface.addEventListener("pointermove", (event) => movesIn(event).forEach(aim));
  surface.addEventListener("pointerdown", (event) => {
    aim(event);
    controls.click(event.timeStamp);
  });
}

/** Holds a lane under each finger. A finger that slides takes its hold to the next lane. */
export function pressWithPointer(
  controls: Controls,
  surface: HTMLElement,
  laneAt: (pixel: Point) => number,
): void {
  const holder = (event: PointerEvent) => `pointer ${event.pointerId}`;
  const press = (event: PointerEvent) =>
    controls.press(event.timeStamp, holder(event), laneAt(event));
  const release = (event: PointerEvent) => controls.release(event.timeStamp, holder(event));
  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    press(event);
  });
  surface.addEventListener("pointermove", (event) => {
    if (surface.hasPointerCapture(event.pointerId)) movesIn(event).forEach(press);
  });
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
}
