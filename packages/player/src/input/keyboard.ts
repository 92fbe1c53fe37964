import type { Controls } from "./controls.ts";
import { laneOfKey } from "./keys.ts";

/** On a grid, these click, for players who aim with a pen or keep the mouse still. */
const CLICK_KEYS = ["KeyZ", "KeyX", "Space"];

/** Whether a key belongs to something else on the page. */
export const isTyped = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches("input, textarea, select, [contenteditable]");

/** Plays lanes with `keys`, one `KeyboardEvent.code` for each. Without any, Z, X and Space click. */
export function listenToKeyboard(
  controls: Controls,
  keys: readonly string[],
  signal?: AbortSignal,
): void {
  const onDown = (event: KeyboardEvent) => {
    const lane = laneOfKey(event.code, keys);
    const clicks = keys.length === 0 && CLICK_KEYS.includes(event.code);
    if ((lane < 0 && !clicks) || isTyped(event) || event.ctrlKey || event.metaKey) return;
    const isInDialog = event.target instanceof Element && event.target.closest("dialog");
    // A key that has been down since before a menu opened must not press the menu's button.
    if (event.repeat || !isInDialog) event.preventDefault();
    if (event.repeat || isInDialog) return;
    if (clicks) controls.click(event.timeStamp);
    else controls.press(event.timeStamp, event.code, lane);
  };
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", (event) => controls.release(event.timeStamp, event.code), { signal });
}
