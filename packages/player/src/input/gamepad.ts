import { clamp } from "@rhythmkit/chart/format";
import type { Controls } from "./controls.ts";

// Button numbers are those of the standard layout.
const START = 9;
/** The face buttons, shoulders and triggers. */
const CLICK_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Left, down, up and right: on the direction pad, and then on the face buttons. */
const LANE_BUTTONS = [14, 13, 12, 15, 2, 0, 3, 1];
const DEAD_ZONE = 0.12;
/** Enough for a round stick to reach the corner cells. */
const REACH = 1.45;

/** Gamepads send no events, so this returns a function to call once a frame. A grid has 0 lanes. */
export function watchGamepads(controls: Controls, lanes: number, onStart: () => void): () => void {
  const before = new Map<number, { buttons: boolean[]; x: number; y: number }>();
  return () => {
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      const [x = 1, y = 1] = pad.axes.slice(0, 2).map(toCell);
      const buttons = pad.buttons.map(({ pressed }) => pressed);
      const last = before.get(pad.index) ?? { buttons, x, y };
      before.set(pad.index, { buttons, x, y });

      // A stick at rest leaves the cursor to the mouse.
      if (lanes === 0 && (x !== last.x || y !== last.y)) controls.move(pad.timestamp, { x, y });
      for (const [button, isDown] of buttons.entries()) {
        if (isDown === last.buttons[button]) continue;
        const holder = `pad ${pad.index} ${button}`;
        const lane = LANE_BUTTONS.indexOf(button);
        if (!isDown) controls.release(pad.timestamp, holder);
        else if (button === START) onStart();
        else if (lanes === 0 && CLICK_BUTTONS.includes(button)) controls.click(pad.timestamp);
        else if (lanes > 0 && lane >= 0) controls.press(pad.timestamp, holder, lane % lanes);
      }
    }
  };
}

const toCell = (axis: number) => 1 + (Math.abs(axis) < DEAD_ZONE ? 0 : clamp(axis * REACH, -1, 1));
