import {
  createTimeline,
  createTiming,
  estimateTempo,
  type LaneNote,
  lastIndexAtMost,
  type Timing,
} from "@rhythmkit/chart";
import type { TwxMetadata, TwxNote } from "./document.ts";

/** A block is a measure, and has this many positions however many beats it has. */
const POSITIONS = 192;
const USUAL_BEATS = 4;
/** Seconds by which a position may miss its note's `Time`. */
const TOLERANCE = 0.001;
/** Above any real tempo, block number or offset, and within the game's 32-bit integers. */
const LARGEST = 1e8;

/** The editor's timing, with the conversions that `YPos` needs. */
export interface EditorGrid {
  timing: Timing;
  /** The note's `YPos` or else the nearest, provided that it gives the note's `Time`. */
  positionOf(note: TwxNote): number | undefined;
  beatAt(position: number): number;
}

/** Blocks of one length, from `block` on. */
interface Span {
  block: number;
  beat: number;
  beats: number;
}

function spanAt(spans: Span[], key: "block" | "beat", value: number): Span {
  const index = lastIndexAtMost(spans, value, (span) => span[key]);
  return spans[Math.max(index, 0)] as Span;
}

function beatOfBlock(spans: Span[], block: number): number {
  const span = spanAt(spans, "block", block);
  return span.beat + (block - span.block) * span.beats;
}

function blockOfBeat(spans: Span[], beat: number): number {
  const span = spanAt(spans, "beat", beat);
  return span.block + (beat - span.beat) / span.beats;
}

const asList = (value: TwxMetadata["bpm"]) => (typeof value === "number" ? [value] : (value ?? []));

/** Pairs values with their blocks, in block order. The last value for a block wins. */
function changesOf(
  values: number[],
  queue: number[],
): [block: number, value: number][] | undefined {
  const blocks = queue.length === 0 && values.length === 1 ? [0] : queue;
  const isSound =
    blocks.length === values.length &&
    blocks.every((block) => Number.isInteger(block) && block >= 0 && block <= LARGEST) &&
    values.every((value) => value >= 1 && value <= LARGEST);
  if (!isSound) return undefined;
  const byBlock = new Map(blocks.map((block, index) => [block, values[index] as number]));
  return [...byBlock].sort(([a], [b]) => a - b);
}

/** The tempo that a file without the editor's timing is read with. */
export const estimateBpm = (notes: LaneNote[]) => estimateTempo(notes.map(({ time }) => time)).bpm;

export const hasEditorTiming = (metadata: TwxMetadata) => asList(metadata.bpm).length > 0;

/** Gives undefined when the metadata has no timing, or one that makes no sense. */
export function readGrid(metadata: TwxMetadata): EditorGrid | undefined {
  const tempos = changesOf(asList(metadata.bpm), asList(metadata.bpmQueue));
  const meters = changesOf(asList(metadata.beats), asList(metadata.beatsQueue));
  const offset = metadata.offset ?? 0;
  if (tempos?.[0]?.[0] !== 0 || !meters || Math.abs(offset) > LARGEST) return undefined;
  if (!meters.every(([, beats]) => Number.isInteger(beats))) return undefined;

  const spans: Span[] = [{ block: 0, beat: 0, beats: USUAL_BEATS }];
  for (const [block, beats] of meters) {
    if (block === 0) spans[0] = { block, beat: 0, beats };
    else spans.push({ block, beat: beatOfBlock(spans, block), beats });
  }
  const isCommonTime = spans.every(({ beats }) => beats === USUAL_BEATS);
  const timing = createTiming(tempos[0][1], {
    start: offset / 1000,
    tempos: tempos.map(([block, bpm]) => ({ beat: beatOfBlock(spans, block), bpm })),
    meters: isCommonTime
      ? []
      : spans.map(({ beat, beats }) => ({ beat, numerator: beats, denominator: 4 })),
  });
  const timeline = createTimeline(timing);
  const beatAt = (position: number) => {
    const span = spanAt(spans, "block", position / POSITIONS);
    return span.beat + ((position - span.block * POSITIONS) * span.beats) / POSITIONS;
  };
  return {
    timing,
    beatAt,
    positionOf({ Time, YPos }) {
      const position = YPos ?? Math.round(blockOfBeat(spans, timeline.beatAt(Time)) * POSITIONS);
      return Math.abs(timeline.timeAt(beatAt(position)) - Time) <= TOLERANCE ? position : undefined;
    },
  };
}

/**
 * Puts a timing in the editor's terms and gives each note its `YPos`. The editor rebuilds every
 * `Time` from these, so unless all of them fit, nothing changes and the result is undefined.
 */
export function writeGrid(timing: Timing, notes: TwxNote[]): TwxMetadata | undefined {
  const spans: Span[] = [{ block: 0, beat: 0, beats: USUAL_BEATS }];
  for (const { beat, numerator, denominator } of timing.meters) {
    if (denominator !== 4) return undefined;
    if (beat === 0) spans[0] = { block: 0, beat, beats: numerator };
    else spans.push({ block: blockOfBeat(spans, beat), beat, beats: numerator });
  }
  const metadata = {
    bpm: timing.tempos.map(({ bpm }) => bpm),
    bpmQueue: timing.tempos.map(({ beat }) => blockOfBeat(spans, beat)),
    beats: spans.map(({ beats }) => beats),
    beatsQueue: spans.map(({ block }) => block),
    offset: Math.round(timing.start * 1000),
  };
  const grid = Object.values(metadata).flat().every(Number.isInteger) && readGrid(metadata);
  if (!grid) return undefined;
  const positions = notes.map(({ Time, EndLine }) => grid.positionOf({ Time, EndLine }) ?? -1);
  if (positions.some((position) => position < 0 || position >= 2 ** 31)) return undefined;
  for (const [index, note] of notes.entries()) note.YPos = positions[index];
  return metadata;
}
