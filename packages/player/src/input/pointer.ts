import type { Point } from "../geometry.ts";
import type { Controls } from "./controls.ts";

/** What aims at a grid. */
export interface Aim {
  /** Where the mouse, pen or aiming finger is in the window. Clear it when a stick takes over. */
  pointer: Point | undefined;
  /** Call once a frame. A zoom or a resize puts another cell under a pointer that has not moved. */
  refresh(timeStamp: number): void;
}

/** Browsers send one move a frame. These are the ones folded into it, each with its own time. */
function movesIn(event: PointerEvent): PointerEvent[] {
  const moves = event.getCoalescedEvents?.() ?? [];
  return moves.length > 0 ? moves : [event];
}

/** Aims and clicks with a mouse, pen or finger. The first finger down aims, and others only click. */
export function aimWithPointer(
  controls: Controls,
  surface: HTMLElement,
  cellAt: (pointer: Point) => Point,
  signal?: AbortSignal,
): Aim {
  const fingers: number[] = [];
  let sent: Point | undefined;
  const aim: Aim = {
    pointer: undefined,
    refresh(timeStamp) {
      const cell = aim.pointer && cellAt(aim.pointer);
      if (cell && (cell.x !== sent?.x || cell.y !== sent.y)) controls.move(timeStamp, cell);
      sent = cell;
    },
  };

  const follow = (event: PointerEvent) => {
    if (event.pointerType === "touch" && event.pointerId !== fingers[0]) return;
    for (const { timeStamp, clientX, clientY } of movesIn(event)) {
      aim.pointer = { x: clientX, y: clientY };
      aim.refresh(timeStamp);
    }
  };
  const onDown = (event: PointerEvent) => {
    if (event.pointerType === "touch") fingers.push(event.pointerId);
    follow(event);
    controls.click(event.timeStamp);
  };
  const onUp = ({ pointerId }: PointerEvent) => {
    const place = fingers.indexOf(pointerId);
    if (place >= 0) fingers.splice(place, 1);
    if (place === 0) aim.pointer = undefined;
  };
  surface.addEventListener("pointerdown", onDown, { signal });
  // On the window, so that the mouse is also followed over buttons and menus.
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", onUp, { signal });
  return aim;
}

/** Holds the lane on which each finger comes down, until it lifts. */
export function pressWithPointer(
  controls: Controls,
  surface: HTMLElement,
  laneAt: (pointer: Point) => number,
  signal?: AbortSignal,
): void {
  const holder = (event: PointerEvent) => `pointer ${event.pointerId}`;
  const lane = ({ clientX, clientY }: PointerEvent) => laneAt({ x: clientX, y: clientY });
  const onDown = (event: PointerEvent) =>
    controls.press(event.timeStamp, holder(event), lane(event));
  const onMove = (event: PointerEvent) => {
    for (const move of movesIn(event)) controls.slide?.(move.timeStamp, holder(event), lane(move));
  };
  const onUp = (event: PointerEvent) => controls.release(event.timeStamp, holder(event));
  surface.addEventListener("pointerdown", onDown, { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", onUp, { signal });
}
