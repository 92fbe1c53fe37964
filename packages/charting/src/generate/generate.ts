import {
  type Chart,
  ChartError,
  checkChart,
  createGridNote,
  createTimeline,
  type Field,
  type LaneChart,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import type { Point } from "../grid.ts";
import { rateChart } from "../rate.ts";
import { createPicker, followShapes, splitRuns } from "../shapes.ts";
import { type GridStyle, resolveStyle, toGrid } from "../to-grid.ts";
import { DIFFICULTIES, GENERATED_DIFFICULTIES } from "./difficulties.ts";
import { type Hit, rankSounds, toHits } from "./rhythm.ts";
import { BEATS_PER_BAR, type Candidate, findCandidates, type Onset } from "./sounds.ts";
import { stepLanes } from "./step-lanes.ts";

/** What is known of a piece of music. */
export interface HeardMusic {
  onsets: readonly Onset[];
  /** Its beats, on the same clock as the onsets. */
  timing: Timing;
  /** Where the audio ends. No note comes later. */
  length?: number;
}

/** The options of `generateCharts`. */
export interface GenerateOptions {
  /** The default is `"lanes"`. */
  field?: Field;
  /** The default is 4. */
  lanes?: number;
  /** How the cursor moves on the grid. */
  style?: GridStyle;
  /** Chooses the patterns. */
  seed?: string;
  /** Which of `GENERATED_DIFFICULTIES` to give. The default is all. */
  difficulties?: readonly string[];
}

type Name = (typeof GENERATED_DIFFICULTIES)[number];

const FEWEST_SOUNDS = 12;
/** A chart's rating above 1 is at most this share of the next one's. */
const LEAST_RISE = 0.88;
const BEATS_PER_SHAPE = 2 * BEATS_PER_BAR;

/**
 * Makes charts for a piece of music, each rated harder than the one before. Every note is on a
 * 16th or a triplet, within 20 ms of a sound. The same input always gives the same charts.
 * @throws ChartError for an invalid option, or music with too few sounds on its beat.
 */
export function generateCharts(music: HeardMusic, options: GenerateOptions = {}): Chart[] {
  checkMusic(music);
  checkOptions(options);
  const { onsets, timing, length = Infinity } = music;
  const timeline = createTimeline(timing);
  const heard = findCandidates(onsets, timeline);
  const candidates = heard.filter(({ time }) => time <= length);
  if (candidates.length < FEWEST_SOUNDS) {
    const message = `Expected at least ${FEWEST_SOUNDS} sounds on the beat to make a chart from, got ${candidates.length}`;
    throw new ChartError("invalid-value", message);
  }

  const charts: Chart[] = [];
  let ceiling = Infinity;
  for (const name of GENERATED_DIFFICULTIES.toReversed()) {
    const chart = buildUnder(ceiling, name, candidates, timeline, options);
    const rating = rateChart(chart);
    charts.unshift({ ...chart, level: Math.round(rating), timing });
    ceiling = 1 + (rating - 1) * LEAST_RISE;
  }
  return charts.filter(({ name }) => options.difficulties?.includes(name) ?? true);
}

/** Builds one difficulty, with fewer notes for as long as it is too like the one above. */
function buildUnder(
  ceiling: number,
  name: Name,
  sounds: Candidate[],
  timeline: Timeline,
  options: GenerateOptions,
) {
  const difficulty = DIFFICULTIES[name];
  const ranked = rankSounds(sounds, difficulty);
  const most = Math.min(
    difficulty.density * soundingSeconds(sounds),
    difficulty.share * sounds.length,
  );
  let count = Math.min(Math.ceil(most), ranked.length);
  while (true) {
    const chart = layOut(toHits(ranked.slice(0, count), difficulty, timeline), name, options);
    if (count === 1 || rateChart(chart) <= ceiling) return chart;
    count = Math.floor(count * 0.9);
  }
}

/** Long silences earn no notes for the rest of the song. */
function soundingSeconds(sounds: Candidate[]): number {
  const gaps = sounds.map(({ time }, index) => (sounds[index + 1]?.time ?? Infinity) - time);
  return gaps.reduce((total, gap) => total + Math.min(gap, 2), 0);
}

function layOut(hits: Hit[], name: Name, options: GenerateOptions): Chart {
  const { field = "lanes", lanes = 4, style } = options;
  const seed = `${options.seed ?? ""}/${name}`;
  const inLanes = (lanes: number): LaneChart => {
    const notes = stepLanes(hits, lanes, createPicker(seed));
    return { field: "lanes", name, authors: [], lanes, notes };
  };
  if (field === "lanes") return inLanes(lanes);
  if (style === "sound-space") {
    // That game has no holds.
    const { chart } = toGrid(inLanes(4), { style });
    return { ...chart, notes: chart.notes.map((note) => ({ ...note, duration: 0 })) };
  }

  const phrases = splitRuns(hits, ({ beat }) => Math.floor(beat / BEATS_PER_SHAPE));
  const points = followShapes(phrases, seed, DIFFICULTIES[name].longestStep);
  const notes = hits.map(({ time, duration }, index) => {
    const { x, y } = points[index] as Point;
    return { ...createGridNote(time, x, y), duration };
  });
  return { field: "grid", name, authors: [], notes };
}

function checkMusic(music: HeardMusic): void {
  if (!Array.isArray(music?.onsets) || !Array.isArray(music.timing?.tempos)) {
    throw unexpected("{ onsets, timing }", music, undefined, "invalid-input");
  }
  music.onsets.forEach((onset, index) => {
    if (Number.isFinite(onset?.time) && Number.isFinite(onset.strength)) return;
    throw unexpected("a time and a strength", onset, `onsets[${index}]`);
  });
}

function checkOptions({ field = "lanes", lanes = 4, style, difficulties = [] }: GenerateOptions) {
  if (field !== "lanes" && field !== "grid") {
    throw unexpected("grid or lanes", field, "field", "invalid-option");
  }
  checkChart({ field: "lanes", name: "", authors: [], lanes, notes: [] });
  resolveStyle(style);
  for (const name of difficulties) {
    if (Object.hasOwn(DIFFICULTIES, name)) continue;
    const expected = `one of ${GENERATED_DIFFICULTIES.join(", ")}`;
    throw unexpected(expected, name, "difficulties", "invalid-option");
  }
}
