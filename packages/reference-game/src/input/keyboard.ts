import type { Controls } from "./controls.ts";
import { laneOfKey } from "./key-map.ts";

/** On a grid, these click, for players who aim with a pen or keep the mouse still. */
const CLICK_KEYS = ["KeyZ", "KeyX", "Space"];

/** Plays lanes with `keys`, one for each lane. Without any, the keyboard clicks. */
export function listenToKeyboard(controls: Controls, keys: string[], signal: AbortSignal): void {
  const onDown = (event: KeyboardEvent) => {
    const lane = laneOfKey(event.code, keys);
    const clicks = keys.length === 0 && CLICK_KEYS.includes(event.code);
    const isInMenu = event.target instanceof Element && event.target.closest("dialog");
    if ((lane < 0 && !clicks) || isInMenu || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (clicks) controls.click(event.timeStamp);
    else controls.press(event.timeStamp, event.code, lane);
  };
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", (event) => controls.release(event.timeStamp, event.code), { signal });
}
