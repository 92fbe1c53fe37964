import { finishTyping } from "./dom.ts";

/** Pixels that a press may wander and still be a click. */
const SLOP = 5;
const LONG_PRESS_MS = 450;

/** What a press goes on to do. */
export interface Drag {
  move?(event: PointerEvent): void;
  /** For a press that is let go where it began. */
  click?(): void;
  /** For a finger that rests. */
  longPress?(): void;
  end?(): void;
}

/** Follows one pointer at a time on an element, from its press to its release. */
export function listenToDrags(
  element: HTMLElement,
  begin: (event: PointerEvent) => Drag | undefined,
): void {
  let isBusy = false;
  element.oncontextmenu = (event) => event.preventDefault();
  element.onpointerdown = (press) => {
    finishTyping(element);
    const drag = isBusy ? undefined : begin(press);
    if (!drag) return;
    isBusy = true;
    let hasMoved = false;
    const over = new AbortController();
    const finish = (last?: () => void) => {
      over.abort();
      clearTimeout(timer);
      isBusy = false;
      last?.();
      drag.end?.();
    };
    const canRest = press.pointerType === "touch" && drag.longPress;
    const timer = setTimeout(() => canRest && !hasMoved && finish(drag.longPress), LONG_PRESS_MS);
    const on = (
      type: "pointermove" | "pointerup" | "pointercancel",
      use: (event: PointerEvent) => void,
    ) => {
      const own = (event: PointerEvent) => event.pointerId === press.pointerId && use(event);
      element.addEventListener(type, own, { signal: over.signal });
    };
    element.setPointerCapture(press.pointerId);
    on("pointermove", (event) => {
      const slop = press.pointerType === "touch" ? 2 * SLOP : SLOP;
      hasMoved ||= Math.hypot(event.x - press.x, event.y - press.y) > slop;
      if (hasMoved) drag.move?.(event);
    });
    on("pointerup", () => finish(hasMoved ? undefined : drag.click));
    on("pointercancel", () => finish());
  };
}
