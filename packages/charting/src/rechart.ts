import {
  type Chart,
  ChartError,
  checkChart,
  type Diagnostic,
  type GridNote,
  isPlayable,
  type Limits,
  type LossList,
  type Sample,
  type Song,
  sortByTime,
} from "@rhythmkit/chart";
import { checkAuthors, checkSong, clamp, Losses, resolveLimits } from "@rhythmkit/chart/format";
import type { Point } from "./grid.ts";
import { groupByInstant, placeIn, targetsOf } from "./notes.ts";
import { followShapes, splitRuns } from "./shapes.ts";
import {
  modulo,
  type SnappedTime,
  STEPS_PER_BAR,
  STEPS_PER_BEAT,
  snapToBeat,
} from "./snap-to-beat.ts";

/** The options of `rechart`. */
export interface RechartOptions {
  /** Chooses the shapes. The default is the song's id. */
  seed?: string;
  limits?: Partial<Limits>;
}

/** A song with new charts, and what became of the old ones. */
export interface RechartResult {
  song: Song;
  losses: Diagnostic[];
}

/** The `RechartResult` of `rechart`, with graded losses. */
export interface RechartedSong extends RechartResult {
  losses: LossList;
}

/** `share` is the most of a phrase's notes that are kept, and `gap` the least time between them. */
const DIFFICULTIES = [
  { name: "Easy", size: 1.25, share: 0.45, gap: 0.4, longestStep: 2, clicks: false },
  { name: "Normal", size: 1.05, share: 0.72, gap: 0.19, longestStep: 3, clicks: true },
  { name: "Hyper", size: 0.92, share: 1, gap: 0.05, longestStep: 4, clicks: true },
];

type Difficulty = (typeof DIFFICULTIES)[number];
type HeldTime = SnappedTime & { duration: number };

const BARS_PER_PHRASE = 2;
const BARS_PER_HOLD = 8;
const BEATS_PER_CLICK = 6;
/** Keeps the work on a phrase bounded, whatever the tempo claims. */
const LONGEST_PHRASE = 64;
/** Time left between a hold's end and the next note. */
const REST_AFTER_HOLD = 0.2;

/**
 * Replaces a song's charts with Easy, Normal and Hyper grid charts, built from the note times of its
 * fullest chart. The times are snapped to the beat first. The same song always gives the same charts.
 * @throws ChartError when the song has no notes, or an impossible one.
 */
export function rechart(song: Song, options: RechartOptions = {}): RechartedSong {
  checkSong(song);
  const { source, times } = fullestChart(song, resolveLimits(options.limits));
  checkAuthors(source);
  const keysounds = keysoundsAsSamples(source);
  const samples = sortByTime([...(source.samples ?? []), ...keysounds]);
  const { overallDifficulty } = source;
  const moments = snapToBeat(times, song.bpm, source.timing);
  const snapped = moments.filter(({ time }, i) => Math.abs(time - (times[i] as number)) > 0.001);
  sortByTime(moments);

  const charts = DIFFICULTIES.map((difficulty) => ({
    field: "grid" as const,
    name: difficulty.name,
    authors: [...source.authors],
    ...(source.audio && { audio: source.audio }),
    ...(samples.length > 0 && { samples }),
    ...(overallDifficulty !== undefined && { overallDifficulty }),
    notes: buildNotes(moments, difficulty, options.seed ?? song.id),
  }));

  const losses = new Losses();
  const report = (code: string, message: string, count: number, time?: number) =>
    losses.add(code, message, placeIn(source, time), count);
  report(
    "charts-replaced",
    "The charts were replaced, and only the note times of the fullest were kept",
    song.charts.length,
  );
  report("notes-snapped", "Notes were moved onto the beat", snapped.length, snapped[0]?.time);
  report("keysounds-to-samples", "The notes' own sounds now play by themselves", keysounds.length);
  const unused = times.length - (charts.at(-1)?.notes.length ?? 0);
  report("notes-dropped", "Notes under a hold or too close to play were left out of Hyper", unused);
  return { song: { ...song, charts }, losses: losses.list() };
}

/** Keysounds are part of the music, which must stay whole when notes are thinned and moved. */
function keysoundsAsSamples(chart: Chart): Sample[] {
  return targetsOf(chart).flatMap(({ time, sounds = [] }) =>
    sounds.map((sound) => ({ ...sound, time })),
  );
}

function fullestChart(song: Song, limits: Limits): { source: Chart; times: number[] } {
  let source: Chart | undefined;
  let times: number[] = [];
  for (const chart of song.charts.filter(isPlayable)) {
    checkChart(chart, limits);
    const instants = groupByInstant(targetsOf(chart));
    if (instants.length <= times.length) continue;
    source = chart;
    times = instants.map(([first]) => first.time);
  }
  if (source) return { source, times };
  throw new ChartError("invalid-value", "Expected a song with notes to rebuild from, got none");
}

function buildNotes(moments: SnappedTime[], difficulty: Difficulty, seed: string): GridNote[] {
  const notes = addHolds(thin(moments, difficulty));
  const phrases = splitBars(notes, BARS_PER_PHRASE);
  const points = followShapes(phrases, `${seed}/${difficulty.name}`, difficulty.longestStep);
  let beats = 0;
  return notes.map(({ time, duration, step }, index) => {
    const canClick = difficulty.clicks && duration === 0 && step % STEPS_PER_BEAT === 0;
    if (canClick) beats++;
    const click = canClick && beats % BEATS_PER_CLICK === 0;
    const { x, y } = points[index] as Point;
    return { time, duration, x, y, size: difficulty.size, click };
  });
}

function splitBars<Item extends SnappedTime>(moments: Item[], bars: number): Item[][] {
  return splitRuns(moments, ({ step }) => Math.floor(step / (bars * STEPS_PER_BAR)));
}

/** 0 for the start of a bar, then 1 to 4 for half notes down to 16ths, and 5 between them. */
function weakness({ step }: SnappedTime): number {
  const level = [16, 8, 4, 2, 1].findIndex((steps) => modulo(step, steps) === 0);
  return level < 0 ? 5 : level;
}

/** Keeps each phrase's strongest notes. Among equals the later wins, which leads into the next bar. */
function thin(moments: SnappedTime[], { share, gap }: Difficulty): SnappedTime[] {
  const phrases = splitBars(moments, BARS_PER_PHRASE).flatMap((phrase) =>
    splitRuns(phrase, (_, index) => Math.floor(index / LONGEST_PHRASE)),
  );
  const kept: SnappedTime[] = [];
  phrases.forEach((phrase, index) => {
    const earliest = (kept.at(-1)?.time ?? -Infinity) + gap;
    // The first note of the next bar matters more than any that would crowd it out.
    const next = phrases[index + 1]?.[0];
    const latest = next && weakness(next) === 0 && kept.length > 0 ? next.time - gap : Infinity;
    const chosen: SnappedTime[] = [];
    for (const moment of phrase.toReversed().sort((a, b) => weakness(a) - weakness(b))) {
      if (chosen.length >= phrase.length * share) break;
      if (moment.time < earliest || moment.time > latest) continue;
      if (chosen.every(({ time }) => Math.abs(time - moment.time) >= gap)) chosen.push(moment);
    }
    kept.push(...sortByTime(chosen));
  });
  return kept;
}

/** Holds the note with the most room in each stretch of bars, and clears the notes under it. */
function addHolds(moments: SnappedTime[]): HeldTime[] {
  const notes = moments.map((moment, index) => ({
    ...moment,
    duration: 0,
    room: (moments[index + 1]?.time ?? Infinity) - moment.time - REST_AFTER_HOLD,
  }));
  for (const stretch of splitBars(notes, BARS_PER_HOLD)) {
    // The second half, so that two holds never meet across a boundary.
    const candidates = stretch.slice(Math.ceil(stretch.length / 2));
    const merit = (note: (typeof notes)[number]) =>
      Math.min(note.room / note.beatLength, 2) - weakness(note) / 4;
    const held = candidates.sort((a, b) => merit(b) - merit(a))[0];
    if (!held) continue;
    const beats = held.room >= 2 * held.beatLength ? 2 : 1;
    held.duration = Math.round(clamp(beats * held.beatLength, 0.25, 2) * 1000) / 1000;
  }

  let busyUntil = -Infinity;
  return notes.filter(({ time, duration }) => {
    if (time < busyUntil) return false;
    if (duration > 0) busyUntil = time + duration + REST_AFTER_HOLD;
    return true;
  });
}
