import type { Field } from "@rhythmkit/chart";
import { rowsOf } from "../model/rows.ts";
import { toggleClicks, toggleHolds } from "../model/selection.ts";
import { SNAPS } from "../model/snap.ts";
import { allNotes } from "../model/state.ts";
import * as act from "./actions.ts";
import { testPlay } from "./test-play.ts";
import type { Workspace } from "./workspace.ts";

export interface Shortcut {
  /** Separated by spaces. `run` is told which of them was pressed, counted from 0. */
  keys: string;
  does: string;
  run(work: Workspace, which: number): unknown;
  field?: Field;
  /** Holds only with this value of the preference. */
  arrowsSnap?: boolean;
  /** Goes by the key's place on the keyboard, whatever is printed on it. */
  byPlace?: true;
  repeats?: true;
}

const either = (which: number) => (which % 2 === 0 ? -1 : 1);

function place(work: Workspace, row: number): void {
  const where = rowsOf(work.state.chart)[row];
  if (where) act.placeAtPlayhead(work, where);
}

const snapTo = (work: Workspace, which: number) => work.prefer({ snap: SNAPS[which] ?? 0 });

function goToEnd({ playback, state }: Workspace, which: number): void {
  const last = allNotes(state.chart).reduce((latest, { time }) => Math.max(latest, time), 0);
  const isBefore = playback.time < last;
  playback.seek(which === 0 ? playback.start : isBefore ? last : playback.end);
}

// biome-ignore format: a table reads best with a row to a line
export const SHORTCUTS: Record<string, Shortcut[]> = {
  Moving: [
    { keys: "Space", does: "Play or pause", run: act.playOrPause },
    { keys: "← → ↑ ↓", does: "Step by the snap", arrowsSnap: false, repeats: true, run: (work, which) => act.step(work, either(which)) },
    { keys: "↑ ↓", does: "Step by the snap", arrowsSnap: true, repeats: true, run: (work, which) => act.step(work, either(which)) },
    { keys: "Shift+← Shift+→ PageUp PageDown", does: "Step by a bar", arrowsSnap: false, repeats: true, run: (work, which) => act.stepByBar(work, either(which)) },
    { keys: "PageUp PageDown", does: "Step by a bar", arrowsSnap: true, repeats: true, run: (work, which) => act.stepByBar(work, either(which)) },
    { keys: "Home End", does: "Go to the start, or the last note", run: goToEnd },
    { keys: "1 2 3 4 5 6 7 8 0", does: "Snap to 1, 2, 3, 4, 6, 8, 12, 16, or off", field: "grid", byPlace: true, run: snapTo },
    { keys: "[ ]", does: "Coarser or finer snap", arrowsSnap: false, run: (work, which) => act.changeSnap(work, either(which)) },
    { keys: "← → [ ]", does: "Coarser or finer snap", arrowsSnap: true, run: (work, which) => act.changeSnap(work, either(which)) },
    { keys: ", .", does: "Slower or faster", arrowsSnap: false, run: (work, which) => act.changeRate(work, either(which)) },
    { keys: "Shift+← Shift+→ , .", does: "Slower or faster", arrowsSnap: true, run: (work, which) => act.changeRate(work, either(which)) },
    { keys: "- = +", does: "Zoom out or in", repeats: true, run: (work, which) => act.zoom(work, which === 0 ? 0.8 : 1.25) },
    { keys: "T P", does: "Test from the playhead", run: testPlay },
  ],
  Notes: [
    { keys: "Q W E A S D Z X C", does: "Place or remove, by cell", field: "grid", byPlace: true, run: place },
    { keys: "1 2 3 4 5 6 7 8 9 0", does: "Place or remove, by lane", field: "lanes", byPlace: true, run: place },
    { keys: "H", does: "Make a one-beat hold, or a tap", run: (work) => act.editSelection(work, "Hold", toggleHolds) },
    { keys: "Shift+C", does: "Make a click note, or a plain one", field: "grid", run: (work) => act.editSelection(work, "Click", toggleClicks) },
    { keys: "G Ctrl+Q", does: "Allow places off the grid", field: "grid", run: (work) => work.prefer({ offGrid: !work.preferences.offGrid }) },
    { keys: "M Y", does: "Mirror", run: (work) => act.mirror(work, "reverse") },
    { keys: "Shift+H Shift+V", does: "Swap left and right, or up and down", run: (work, which) => act.mirror(work, which === 0 ? "left-right" : "up-down") },
    { keys: "N", does: "Snap to the nearest lines", run: act.snapToLines },
    { keys: "Ctrl+← Ctrl+→ Ctrl+↑ Ctrl+↓", does: "Move the selection", repeats: true, run: (work, which) => which < 2 ? act.nudge(work, either(which), 0) : act.nudge(work, 0, either(which)) },
    { keys: "Delete Backspace", does: "Delete", run: act.remove },
  ],
  Editing: [
    { keys: "Ctrl+Z", does: "Undo", repeats: true, run: act.undo },
    { keys: "Ctrl+Y Ctrl+Shift+Z", does: "Redo", repeats: true, run: act.redo },
    { keys: "Ctrl+X", does: "Cut", run: act.cut },
    { keys: "Ctrl+C", does: "Copy", run: act.copy },
    { keys: "Ctrl+V", does: "Paste at the playhead", run: act.pasteAtPlayhead },
    { keys: "Ctrl+D", does: "Duplicate", run: act.repeat },
    { keys: "Ctrl+A", does: "Select all", run: act.selectAll },
    { keys: "Escape", does: "Select nothing", run: (work) => work.history.select([]) },
    { keys: "Ctrl+S", does: "Keep this version", run: act.keepVersion },
  ],
};

export const applies = ({ field, arrowsSnap }: Shortcut, { state, preferences }: Workspace) =>
  (field ?? state.chart.field) === state.chart.field &&
  (arrowsSnap ?? preferences.arrowsSnap) === preferences.arrowsSnap;
