import type { LaneNote, Timeline } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import type { NoteExtra } from "../extra.ts";
import { TICKS_PER_MEASURE, toBeat } from "../ticks.ts";
import { reportLostKeysound } from "./keysounds.ts";
import { type Placed, placeOf } from "./lanes.ts";
import { isLong, type Placement } from "./layout.ts";
import { noteExtra } from "./remembered.ts";

/** For each tick that has anything, the text of its lanes. An empty lane is a hole. */
export type Cells = Map<number, string[]>;

const CHARACTERS = { tap: "1", hold: "2", roll: "4", mine: "M", lift: "L", fake: "F" };
const ROW_COUNTS = [4, 8, 12, 16, 24, 32, 48, 64, 192];

const LOSSES = {
  "hold-shortened": "A hold was ended before the next note in its lane",
  "hold-too-short": "A hold with no room for its tail became a tap",
  "length-dropped": "Only holds and rolls can have a length",
  "fake-look-dropped": "A fake outside warps and fake segments is drawn as a tap",
  "players-merged": "Only a routine chart keeps its two players apart",
  "note-look-dropped": "StepMania has no invisible, sudden or vanishing notes, so they are plain",
};

/** The cells of each player: two for a routine chart, otherwise one. */
export function fillCells(
  { notes, sounds }: Placement,
  timeline: Timeline,
  { lanes, players }: { lanes: number; players: number },
  keysoundOf: (note: LaneNote) => number | undefined,
  losses: Diagnostics,
): Cells[] {
  const all = Array.from({ length: players }, (): Cells => new Map());
  const rowAt = (tick: number, { player }: NoteExtra) => {
    const cells = all[player === 2 ? players - 1 : 0] as Cells;
    const row = cells.get(tick) ?? [];
    cells.set(tick, row);
    return row;
  };
  const suffix = (keysound: number | undefined) => (keysound === undefined ? "" : `[${keysound}]`);

  for (const placed of notes) {
    const { note, head } = placed;
    const report = (code: keyof typeof LOSSES) => losses.add(code, LOSSES[code], placeOf(note));
    const extra = noteExtra(note);
    if ((extra.player === 2 && players === 1) || extra.coopPlayer) report("players-merged");
    if (extra.look) report("note-look-dropped");
    const { character, tailTick } = spellNote(placed, timeline, report);
    rowAt(head.tick, extra)[note.lane] = character + suffix(keysoundOf(note));
    if (tailTick !== undefined) rowAt(tailTick, extra)[note.lane] = "3";
  }
  for (const { sound, instant } of sounds) {
    const row = rowAt(instant.tick, sound);
    const free = [sound.lane, ...Array(lanes).keys()].find(
      (lane) => lane >= 0 && lane < lanes && !row[lane],
    );
    if (free === undefined) reportLostKeysound(losses);
    else row[free] = `K${suffix(sound.keysound)}`;
  }
  return all;
}

function spellNote(
  { note, head, tail, cutBy }: Placed,
  timeline: Timeline,
  report: (code: keyof typeof LOSSES) => void,
): { character: string; tailTick?: number } {
  // Where the timing makes a note fake, it can be written as what it looks like.
  const isSkipped = note.kind === "fake" && timeline.isFake(toBeat(head.tick));
  const kind = isSkipped ? (note.looksLike ?? "tap") : (note.kind ?? "tap");
  if (kind === "fake" && note.looksLike) report("fake-look-dropped");
  else if (!isLong(note) && note.duration > 0.001) report("length-dropped");
  if (kind !== "hold" && kind !== "roll") return { character: CHARACTERS[kind] };

  const tailTick = cutBy ? cutBy.tick - 1 : (tail?.tick ?? head.tick);
  if (tailTick <= head.tick) {
    report("hold-too-short");
    return { character: CHARACTERS.tap };
  }
  const end = timeline.timeAt(toBeat(tailTick));
  if (cutBy && note.time + note.duration - end > 0.001) report("hold-shortened");
  return { character: CHARACTERS[kind], tailTick };
}

/** Writes each measure with the fewest rows. `reserve` hears of every length before it is made. */
export function spellMeasures(
  cells: Cells,
  lanes: number,
  reserve: (length: number) => void,
): string {
  const emptyRow = `${"0".repeat(lanes)}\n`;
  const emptyMeasure = `${emptyRow.repeat(4)},\n`;
  const ticksByMeasure = new Map<number, number[]>([[0, []]]);
  for (const tick of Float64Array.from(cells.keys()).sort()) {
    const measure = Math.floor(tick / TICKS_PER_MEASURE);
    const ticks = ticksByMeasure.get(measure) ?? [];
    ticksByMeasure.set(measure, ticks);
    ticks.push(tick);
  }

  const pieces: string[] = [];
  let written = 0;
  for (const [measure, ticks] of ticksByMeasure) {
    const fits = (rows: number) => ticks.every((tick) => tick % (TICKS_PER_MEASURE / rows) === 0);
    const count = ROW_COUNTS.find(fits) ?? TICKS_PER_MEASURE;
    reserve((measure - written) * emptyMeasure.length + count * emptyRow.length);
    const rows = new Array<string>(count).fill(emptyRow);
    for (const tick of ticks) {
      const row = cells.get(tick) ?? [];
      let text = "";
      for (let lane = 0; lane < lanes; lane++) text += row[lane] ?? "0";
      rows[((tick % TICKS_PER_MEASURE) * count) / TICKS_PER_MEASURE] = `${text}\n`;
    }
    pieces.push(emptyMeasure.repeat(measure - written) + rows.join(""));
    written = measure + 1;
  }
  return pieces.join(",\n");
}
