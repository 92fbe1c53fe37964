import {
  type Chart,
  createGridNote,
  createSong,
  createTimeline,
  createTiming,
  type GridNote,
  type LaneNote,
  type Song,
  type Timing,
} from "@rhythmkit/chart";
import type { Input } from "@rhythmkit/judge-core";

export const listOf = <Item>(length: number, item: (index: number) => Item) =>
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

/** Whole numbers below a bound, the same for the same seed. */
function randomFrom(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Beats a 16th to a quarter apart, of which each seed gives its own. */
function variedBeats(size: number, random: (bound: number) => number): number[] {
  let beat = 0;
  return listOf(size, () => {
    beat += 2 ** random(3) / 4;
    return beat;
  });
}

export function variedGrid(size: number, seed: number): Song {
  const random = randomFrom(seed);
  const times = variedBeats(size, random).map((beat) => Math.round((beat * 60_000) / 175) / 1000);
  return gridSong(times.map((time) => createGridNote(time, random(3), random(3))));
}

export function variedLanes(size: number, seed: number): Song {
  const random = randomFrom(seed);
  const notes = variedBeats(size, random).map((beat) =>
    laneNote(random(4), beat * 0.4, random(10) === 0 ? 0.05 : 0),
  );
  return laneSong(notes, createTiming(150));
}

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

/** A cursor that circles the grid, reported 1,000 times a second. */
export const circlingMoves = (count: number) =>
  listOf<Input>(count, (i) => ({
    time: i / 1000,
    type: "move",
    x: Math.round(1024 * (1 + Math.cos(i / 70))) / 1024,
    y: Math.round(1024 * (1 + Math.sin(i / 110))) / 1024,
  }));
