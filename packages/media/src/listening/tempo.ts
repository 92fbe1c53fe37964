import { DEFAULT_BPM } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import type { Pcm } from "../pcm.ts";
import { confidenceIn } from "./confidence.ts";
import { fit, fold } from "./fold.ts";
import { type Listening, listen } from "./listen.ts";
import type { Onset } from "./peaks.ts";
import { chooseOctave, findPulse } from "./period.ts";
import { chooseBeat } from "./phase.ts";

/** One steady tempo. */
export interface Tempo {
  bpm: number;
  /** Seconds into the decoded sound, and less than one beat. It need not start a bar. */
  firstBeat: number;
  /** From 0 to 1. Under `LOW_CONFIDENCE` there is no steady beat, or more than one fits. */
  confidence: number;
}

/** What `findTempo` is told. */
export interface TempoOptions {
  /** The tempo, where it is known. Only the first beat is then looked for. */
  bpm?: number;
}

const FEWEST_ONSETS = 4;
const LOWEST_BPM = 10;
const HIGHEST_BPM = 1_000;
/** A beat this little before the start is at the start, and not nearly a whole beat after it. */
const START_SECONDS = 0.005;

function pulseAt(onsets: readonly Onset[], bpm: number) {
  return { pulse: fit(onsets, fold(onsets, 60 / bpm), true), rival: 0 };
}

/** Finds a song's tempo and where its beats fall. Silence gives 120 BPM with a confidence of 0. */
export function findTempo(audio: Pcm | Listening, { bpm }: TempoOptions = {}): Tempo {
  if (bpm !== undefined && !(bpm >= LOWEST_BPM && bpm <= HIGHEST_BPM)) {
    throw unexpected(`a tempo from ${LOWEST_BPM} to ${HIGHEST_BPM}`, bpm, "bpm", "invalid-option");
  }
  const heard = listen(audio);
  const { onsets } = heard;
  if (onsets.length < FEWEST_ONSETS)
    return { bpm: bpm ?? DEFAULT_BPM, firstBeat: 0, confidence: 0 };

  const { pulse, rival } = bpm ? pulseAt(onsets, bpm) : findPulse(onsets);
  const onBeat = chooseBeat(heard, pulse);
  const { period, phase } = bpm ? onBeat : chooseOctave(onsets, onBeat);
  const firstBeat = phase - Math.floor((phase + START_SECONDS) / period) * period;
  return {
    bpm: bpm ?? Number((60 / period).toFixed(4)),
    firstBeat: Math.max(firstBeat, 0),
    confidence: confidenceIn(onsets, onBeat, rival),
  };
}
