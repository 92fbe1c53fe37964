import { createLaneNote, createTiming, type LaneChart } from "@rhythmkit/chart";
import {
  addNotes,
  mirrorChart,
  moveNotes,
  removeNotes,
  retime,
  scaleSong,
  shiftSong,
  snapNotes,
} from "@rhythmkit/chart/edit";
import { median, timed, type Work } from "./measure.ts";
import { listOf, steadyLanes } from "./songs.ts";
import { ms, printHead, printRow } from "./table.ts";

const EDITED_NOTES = 50_000;
const FRAME_MS = 1000 / 60;
const ROUNDS = 31;

/** What an editor does to a long chart between two frames. */
function listEdits(): [name: string, edit: Work][] {
  const steady = steadyLanes(EDITED_NOTES);
  const chart = { ...(steady.charts[0] as LaneChart), timing: createTiming(150) };
  const song = { ...steady, charts: [chart] };
  const middle = chart.notes[EDITED_NOTES / 2] as LaneChart["notes"][number];
  const moved = moveNotes(chart, middle, { time: 1 });
  const movedNote = moved.notes.filter((note) => note.time === middle.time + 1);
  return [
    ["`addNotes`, one", () => addNotes(chart, createLaneNote(middle.time, 0))],
    ["`removeNotes`, one", () => removeNotes(chart, middle)],
    ["`moveNotes`, one", () => moveNotes(chart, middle, { time: 1 })],
    ["`moveNotes`, one of a chart just edited", () => moveNotes(moved, movedNote, { time: 1 })],
    ["`moveNotes`, all", () => moveNotes(chart, () => true, { time: 1 })],
    ["`snapNotes`, all", () => snapNotes(chart, 3)],
    ["`mirrorChart`", () => mirrorChart(chart)],
    ["`retime`, keeping beats", () => retime(chart, createTiming(151), "keep-beats")],
    ["`shiftSong`", () => shiftSong(song, 0.009)],
    ["`scaleSong`", () => scaleSong(song, 1.1)],
  ];
}

/** The clock also counts other programs, and CPU time other threads, so the lesser is nearer. */
function blockingMs(edit: Work): number {
  const { wall, cpu } = timed(edit);
  return Math.min(wall, cpu);
}

export function reportEdits(match: string): void {
  printHead(`Edit of ${EDITED_NOTES.toLocaleString("en")} notes`, "Time", "A frame");
  for (const [name, edit] of listEdits()) {
    if (!name.includes(match)) continue;
    const time = median(listOf(ROUNDS, () => blockingMs(edit)));
    printRow([name, ms(time), ms(FRAME_MS)], time <= FRAME_MS);
  }
}
