import {
  type Chart,
  createSong,
  createTimeline,
  createTiming,
  type GridNote,
  type LaneNote,
  type Song,
  type Timing,
} from "@rhythmkit/chart";
import type { Input } from "@rhythmkit/judge-core";

const listOf = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));

const songOf = (chart: Chart) => createSong({ id: "bench", title: "Bench", charts: [chart] });

const gridSong = (notes: GridNote[]) => songOf({ field: "grid", name: "Hard", authors: [], notes });

const laneSong = (notes: LaneNote[], timing?: Timing) =>
  songOf({ field: "lanes", lanes: 4, name: "Hard", authors: [], notes, timing });

function gridNote(index: number, time: number, duration = 0): GridNote {
  return { time, duration, x: (index * 2) % 3, y: (index % 7) % 3, size: 1, click: false };
}

function laneNote(index: number, time: number, duration = 0): LaneNote {
  return { time, duration, lane: (index * 3) % 4, kind: duration > 0 ? "hold" : "tap" };
}

/** Whole milliseconds about a tenth of a second apart, on no beat. */
const unevenTime = (index: number) => (1000 + index * 100 + ((index * index * 37) % 61)) / 1000;

export const steadyGrid = (size: number) =>
  gridSong(listOf(size, (i) => gridNote(i, (1000 + i * 100) / 1000)));

export const steadyLanes = (size: number) =>
  laneSong(
    listOf(size, (i) => laneNote(i, i / 10, i % 16 === 0 ? 0.2 : 0)),
    createTiming(150),
  );

function manyTempos(size: number): Song {
  const tempos = listOf(size, (beat) => ({ beat, bpm: 200 + (beat % 50) }));
  const timing = createTiming(200, { tempos });
  const timeline = createTimeline(timing);
  return laneSong(
    listOf(size, (beat) => ({ ...laneNote(beat, timeline.timeAt(beat)), beat })),
    timing,
  );
}

function longSlide(size: number): Song {
  const path = listOf(size, (i) => ({ time: 1 + (i + 1) / 10, lane: i % 4 }));
  return laneSong([{ ...laneNote(0, 1, size / 10), path }]);
}

/** Songs that grow in one direction each. */
export const SHAPES: Record<string, (size: number) => Song> = {
  "steady grid": steadyGrid,
  "grid notes at one instant": (size) => gridSong(listOf(size, (i) => gridNote(i, 1))),
  "overlapping grid holds": (size) =>
    gridSong(listOf(size, (i) => gridNote(i, 1 + i / 10, size / 10))),
  "steady lanes": steadyLanes,
  "lane notes on no beat": (size) => laneSong(listOf(size, (i) => laneNote(i, unevenTime(i)))),
  "lane notes at one instant": (size) => laneSong(listOf(size, (i) => laneNote(i, 1))),
  "a tempo change each beat": manyTempos,
  "one long slide": longSlide,
};

/** A simfile whose only measure has this many rows. */
export const hugeMeasure = (rows: number) =>
  `#BPMS:0=120;#NOTES:dance-single::Hard:1::\n${"1000\n0010\n".repeat(rows / 2)};`;

/** A simfile whose rows all lie in one warp, and so at one time. */
export const warpedRows = (rows: number) =>
  `#VERSION:0.83;#BPMS:0=120;#WARPS:0=${rows};#NOTEDATA:;#STEPSTYPE:dance-single;
#NOTES:${listOf(rows / 4, () => "1000\n0100\n0010\n0001").join("\n,\n")};`;

/** A Friday Night Funkin' chart whose notes are all at one time. */
export function stackedSection(size: number): string {
  const section = { mustHitSection: true, sectionNotes: listOf(size, (i) => [1000, i % 8, 0]) };
  return JSON.stringify({ song: { song: "Bench", bpm: 120, notes: [section] } });
}

/** A cursor that circles the grid, reported 1,000 times a second. */
export const circlingMoves = (count: number) =>
  listOf<Input>(count, (i) => ({
    time: i / 1000,
    type: "move",
    x: Math.round(1024 * (1 + Math.cos(i / 70))) / 1024,
    y: Math.round(1024 * (1 + Math.sin(i / 110))) / 1024,
  }));
