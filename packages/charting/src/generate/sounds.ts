import { sortByTime, type Timeline } from "@rhythmkit/chart";
import { splitRuns } from "../shapes.ts";
import { modulo } from "../snap-to-beat.ts";

/** The start of a sound. */
export interface Onset {
  time: number;
  /** Above 0, on any one scale. */
  strength: number;
}

/** A sound that falls on the beat or a plain part of it, and so may get a note. */
export interface Candidate {
  time: number;
  /** Counted from a bar line. */
  beat: number;
  /** Counted as the timing counts. */
  timingBeat: number;
  /** Its own strength, backed by sounds at the same place in the bars around it. */
  strength: number;
  /** The strength of the strongest sound in its bar, from 0 to 1. */
  loudness: number;
  /** 0 on a bar line, 1 at half a bar, 2 on a beat, 3 for an 8th or a triplet, and 4 for a 16th. */
  weakness: number;
}

export const BEATS_PER_BAR = 4;
/** Both 16ths and triplets are whole numbers of ticks. */
export const TICKS_PER_BEAT = 12;
const TICKS_PER_BAR = BEATS_PER_BAR * TICKS_PER_BEAT;
const [SIXTEENTH, TRIPLET] = [3, 4];

/** A note is never further than this from its sound. */
const ON_SOUND = 0.02;
/** A player needs to see the first note coming. */
const LEAD_IN = 0.5;
/** A bar is in triplets when they explain this many times as much of its sound. */
const TRIPLET_MARGIN = 1.25;
/** The part of a sound's strength that comes from the bars around it, which favours steady figures. */
const BACKING = 0.35;
/** A sound under this share of the strongest is noise in a rest. */
const FAINTEST = 0.06;

type Heard = Onset & { tick: number };

/** Moves each sound onto its 16th, or its triplet in a bar of those. Sounds far from any are left out. */
export function findCandidates(onsets: readonly Onset[], timeline: Timeline): Candidate[] {
  const strongest = onsets.reduce((most, { strength }) => Math.max(most, strength), 0);
  const audible = sortByTime(onsets.filter(({ strength }) => strength > FAINTEST * strongest));
  const barOf = ({ time }: Onset) => Math.floor(timeline.beatAt(time + ON_SOUND) / BEATS_PER_BAR);
  const strengths = new Map<number, number>();
  for (const bar of splitRuns(audible, barOf)) {
    const plain = snap(bar, timeline, SIXTEENTH);
    const triplets = snap(bar, timeline, TRIPLET);
    const isTriple = totalStrength(triplets) > TRIPLET_MARGIN * totalStrength(plain);
    for (const { tick, strength } of isTriple ? triplets : plain) {
      strengths.set(tick, Math.max(strength / strongest, strengths.get(tick) ?? 0));
    }
  }

  const barLine = strongestBeat(strengths);
  const barAt = (tick: number) => Math.floor((tick - barLine) / TICKS_PER_BAR);
  const loudness = new Map<number, number>();
  for (const [tick, strength] of strengths) {
    loudness.set(barAt(tick), Math.max(strength, loudness.get(barAt(tick)) ?? 0));
  }
  const candidates = [...strengths].map(([tick, own]) => {
    const around = [-2, -1, 1, 2].map((bars) => strengths.get(tick + bars * TICKS_PER_BAR) ?? 0);
    const backing = around.reduce((sum, each) => sum + Math.min(each, 2 * own), 0) / around.length;
    return {
      time: timeline.timeAt(tick / TICKS_PER_BEAT),
      beat: (tick - barLine) / TICKS_PER_BEAT,
      timingBeat: tick / TICKS_PER_BEAT,
      strength: (1 - BACKING) * own + BACKING * backing,
      loudness: loudness.get(barAt(tick)) as number,
      weakness: weaknessOf(tick - barLine),
    };
  });
  return sortByTime(candidates.filter(({ time }) => time >= LEAD_IN));
}

function snap(onsets: Onset[], timeline: Timeline, ticks: number): Heard[] {
  return onsets.flatMap((onset) => {
    const tick = Math.round((timeline.beatAt(onset.time) * TICKS_PER_BEAT) / ticks) * ticks;
    const beat = tick / TICKS_PER_BEAT;
    const isOnSound = Math.abs(timeline.timeAt(beat) - onset.time) <= ON_SOUND;
    return isOnSound && !timeline.isFake(beat) ? [{ ...onset, tick }] : [];
  });
}

function totalStrength(onsets: Onset[]): number {
  return onsets.reduce((sum, { strength }) => sum + strength, 0);
}

/** The tick of the bar's strongest beat, since a found tempo does not say where bars start. */
function strongestBeat(strengths: Map<number, number>): number {
  const totals = new Map<number, number>([[0, 0]]);
  for (const [tick, strength] of strengths) {
    const place = modulo(tick, TICKS_PER_BAR);
    if (place % TICKS_PER_BEAT === 0) totals.set(place, (totals.get(place) ?? 0) + strength);
  }
  return [...totals].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

function weaknessOf(tick: number): number {
  const level = [48, 24, 12, 2].findIndex((ticks) => modulo(tick, ticks) === 0);
  return level < 0 ? 4 : level;
}
