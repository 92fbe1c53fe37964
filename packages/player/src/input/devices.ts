import type { Point } from "../geometry.ts";
import type { Controls } from "./controls.ts";
import { watchGamepads } from "./gamepad.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { aimWithPointer, pressWithPointer } from "./pointer.ts";

/** What `listenToDevices` needs to know. */
export interface DeviceOptions {
  /** Takes the mouse, pen and fingers. */
  surface: HTMLElement;
  /** Says what lies under a point of the window. A `FieldView` does. */
  view: { cellAt(pointer: Point): Point; laneAt(pointer: Point): number };
  /** A `KeyboardEvent.code` for each lane. A grid has none. */
  keys: readonly string[];
  /** Where the mouse already is in the window. Without it, nothing aims until something moves. */
  pointer?: Point;
  /** For a gamepad's Start button. */
  onStart?(): void;
  /** Stops the listening. */
  signal?: AbortSignal;
}

/** Sends the pointer, the keyboard and gamepads to `controls`. Call the result once a frame. */
export function listenToDevices(
  controls: Controls,
  { surface, view, keys, pointer, onStart = () => {}, signal }: DeviceOptions,
): (timeStamp: number) => void {
  surface.style.touchAction = "none";
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  listenToKeyboard(controls, keys, signal);
  if (keys.length > 0) {
    pressWithPointer(controls, surface, (point) => view.laneAt(point), signal);
    return watchGamepads(controls, keys.length, onStart);
  }

  const aim = aimWithPointer(controls, surface, (point) => view.cellAt(point), signal);
  aim.pointer = pointer;
  const stick: Controls = {
    move(timeStamp, cell) {
      aim.pointer = undefined;
      controls.move(timeStamp, cell);
    },
    click: (timeStamp) => controls.click(timeStamp),
    press() {},
    release() {},
  };
  const pollGamepads = watchGamepads(stick, 0, onStart);
  return (timeStamp) => {
    pollGamepads();
    aim.refresh(timeStamp);
  };
}
