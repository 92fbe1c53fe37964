import type { MirrorAxis } from "@rhythmkit/chart/edit";
import { clamp } from "@rhythmkit/chart/format";
import { copySelected, duplicate, paste } from "../model/clipboard.ts";
import type { Edit } from "../model/history.ts";
import { deleteNotes, placeNote, toggleNote } from "../model/notes.ts";
import type { Place } from "../model/rows.ts";
import {
  mirrorSelected,
  moveSelectedAcross,
  moveSelectedInTime,
  snapSelected,
} from "../model/selection.ts";
import { SNAPS, stepBar, stepTime } from "../model/snap.ts";
import { allNotes } from "../model/state.ts";
import type { Workspace } from "./workspace.ts";

export const RATES = [0.25, 0.5, 0.75, 1];
const ZOOMS = { least: 20, most: 2400 };

/** The item that is `steps` on from `present`, as far as the list goes. */
const along = (list: number[], present: number, steps: number) =>
  list[clamp(list.indexOf(present) + steps, 0, list.length - 1)] as number;

export function playOrPause(work: Workspace): void {
  const { playback } = work;
  if (!playback.isPlaying) playback.play();
  else {
    playback.pause();
    playback.seek(work.now);
  }
}

export function step({ playback, state, preferences }: Workspace, steps: number): void {
  playback.scrub(stepTime(state.beats, playback.time, preferences.snap, steps));
}

export function stepByBar({ playback, state }: Workspace, direction: 1 | -1): void {
  playback.scrub(stepBar(state.timing, state.beats, playback.time, direction));
}

export function changeSnap(work: Workspace, steps: number): void {
  work.prefer({ snap: along([...SNAPS, 0], work.preferences.snap, steps) });
}

export function changeRate({ playback }: Workspace, steps: number): void {
  playback.rate = along(RATES, playback.rate, steps);
}

export function zoom(work: Workspace, factor: number): void {
  const wanted = work.preferences.pixelsPerSecond * factor;
  work.prefer({ pixelsPerSecond: clamp(wanted, ZOOMS.least, ZOOMS.most) });
}

/** While the song plays a second press must not take the note away again. */
export function placeAtPlayhead(work: Workspace, place: Place): void {
  const put = work.playback.isPlaying ? placeNote : toggleNote;
  work.edit("Place", (state) => put(state, work.now, place, work.brush));
  advance(work);
}

export function advance(work: Workspace): void {
  if (work.preferences.advances && !work.playback.isPlaying) step(work, 1);
}

export function editSelection(work: Workspace, label: string, edit: Edit): void {
  if (work.state.selection.size > 0) work.edit(label, edit);
  else work.host.say("Select some notes first.");
}

export const remove = (work: Workspace) => editSelection(work, "Delete", deleteNotes);

export const selectAll = ({ history, state }: Workspace) => history.select(allNotes(state.chart));

export function copy(work: Workspace): void {
  work.clip = copySelected(work.state) ?? work.clip;
  work.refresh();
}

export function cut(work: Workspace): void {
  copy(work);
  editSelection(work, "Cut", deleteNotes);
}

export function pasteAtPlayhead(work: Workspace): void {
  const { clip } = work;
  if (clip) work.edit("Paste", (state) => paste(state, clip, work.now));
}

export const repeat = (work: Workspace) =>
  editSelection(work, "Duplicate", (state) => duplicate(state, work.preferences.snap));

export const mirror = (work: Workspace, axis: MirrorAxis) =>
  editSelection(work, "Mirror", (state) => mirrorSelected(state, axis));

export function snapToLines(work: Workspace): void {
  const { snap } = work.preferences;
  if (snap === 0) work.host.say("Choose a snap first.");
  else editSelection(work, "Snap", (state) => snapSelected(state, snap));
}

export function nudge(work: Workspace, steps: number, rows: number): void {
  const beats = steps / (work.preferences.snap || 48);
  editSelection(work, "Move", (state) =>
    moveSelectedAcross(moveSelectedInTime(state, beats), { lane: rows, y: rows }),
  );
}

/** The change may be out of sight, so it is named. */
export function undo({ history, host }: Workspace): void {
  if (history.undoLabel) host.say(`Undone: ${history.undoLabel}`);
  history.undo();
}

export function redo({ history, host }: Workspace): void {
  if (history.redoLabel) host.say(`Redone: ${history.redoLabel}`);
  history.redo();
}

export async function keepVersion({ autosave, host }: Workspace): Promise<void> {
  await autosave.save(true);
  if (autosave.status !== "failed") host.say("Saved. You can come back to this under Versions.");
}
