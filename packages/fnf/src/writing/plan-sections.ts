import { createTimeline, lastIndexAtMost, type Timing } from "@rhythmkit/chart";
import { clamp, type Diagnostics, unexpected } from "@rhythmkit/chart/format";
import { FASTEST_BPM, SLOWEST_BPM, STEPS_IN_BEAT } from "../document.ts";

/** Where a section lies in the audio, in seconds, and how the file says so. */
export interface SectionPlan {
  start: number;
  end: number;
  steps: number;
  bpm: number;
}

/** Past this many, sections take several bars each, so a few far-flung notes make no huge file. */
const MOST_BARS = 20_000;
/** How far, in seconds, a section may end from where the music's does. */
const TOLERANCE = 0.0005;
const SAME = 1e-6;
const FITTED =
  "Sections cut short by an offset, a pause or a tempo change got a tempo that fills their time (notes keep theirs)";

const beatOf = ({ beat }: { beat: number }) => beat;

/**
 * Covers the audio up to `end` with sections, cut at bar lines and tempo changes. Sections start at
 * 0 and last whole steps, so where the music does otherwise one gets a tempo that fills its time.
 */
export function planSections(timing: Timing, end: number, losses: Diagnostics): SectionPlan[] {
  const timeline = createTimeline(timing);
  const changes = [...timing.tempos, ...timing.meters].sort((a, b) => a.beat - b.beat);
  const stride = Math.max(end / MOST_BARS, TOLERANCE);
  const plans: SectionPlan[] = [];
  let beat = timeline.beatAt(0);
  let start = 0;
  while (start <= end) {
    const change = changes[lastIndexAtMost(changes, beat + SAME, beatOf) + 1];
    const earliest = timeline.beatAt(Math.max(start, timeline.timeAt(beat)) + stride);
    const barLine = nextBarLine(timing, Math.max(beat, earliest));
    const next = Math.min(barLine, change?.beat ?? Infinity);
    const seconds = timeline.timeAt(next) - start;
    if (!(next > beat && Number.isFinite(seconds))) {
      throw unexpected("a timing whose beats go on in finite time", next, "timing");
    }

    const bpm = timeline.bpmAt(beat);
    // Fitting may double or halve a tempo, and the result must still be one that is read.
    const fit = fitSection(seconds, clamp(bpm, SLOWEST_BPM * 2, FASTEST_BPM / 2));
    if (fit) {
      if (fit.bpm !== bpm) losses.add("tempo-fitted", FITTED);
      const length = (fit.steps / STEPS_IN_BEAT) * (60 / fit.bpm);
      plans.push({ start, end: start + length, ...fit });
      start += length;
    }
    beat = next;
  }
  return plans;
}

/** About the fewest sections that `planSections` gives, known without planning them. */
export function fewestSections(timing: Timing, end: number): number {
  const slowest = timing.tempos.reduce((least, { bpm }) => Math.min(least, bpm), Infinity);
  const longestBar = timing.meters.reduce(
    (most, meter) => Math.max(most, (meter.numerator * 4) / meter.denominator),
    4,
  );
  const paused = [...timing.stops, ...timing.delays].reduce((sum, { seconds }) => sum + seconds, 0);
  const bars = ((end - paused) * slowest) / 60 / longestBar;
  return bars > 0 ? Math.min(bars, MOST_BARS / 2) : 0;
}

function nextBarLine({ meters }: Timing, beat: number): number {
  const meter = meters[lastIndexAtMost(meters, beat + SAME, beatOf)];
  const bar = meter ? Math.max((meter.numerator * 4) / meter.denominator, 1 / STEPS_IN_BEAT) : 4;
  const first = meter?.beat ?? 0;
  return first + (Math.floor((beat + SAME - first) / bar) + 1) * bar;
}

/** Gives nothing for a sliver, which then joins the next section and needs no wild tempo. */
function fitSection(seconds: number, bpm: number): { steps: number; bpm: number } | undefined {
  const beats = (seconds * bpm) / 60;
  const steps = Math.round(beats * STEPS_IN_BEAT);
  const error = (Math.abs(beats - steps / STEPS_IN_BEAT) * 60) / bpm;
  if (steps > 0 && error < TOLERANCE) return { steps, bpm };
  // Whole beats, so that the characters go on dancing on the beat.
  const whole = Math.round(beats);
  if (whole < 1) return undefined;
  return { steps: whole * STEPS_IN_BEAT, bpm: Number(((whole * 60) / seconds).toPrecision(12)) };
}
