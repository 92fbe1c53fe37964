import { createTiming, type Timing } from "@rhythmkit/chart";
import { clamp, type Diagnostics, describeValue, isJsonObject } from "@rhythmkit/chart/format";
import {
  FASTEST_BPM,
  type FnfSection,
  type FnfSong,
  KADE_TEMPO_EVENT,
  SLOWEST_BPM,
  STEPS_IN_BEAT,
} from "../document.ts";
import { type Reading, toNumber, toSeconds } from "./context.ts";

const USUAL_STEPS = 16;
const MOST_STEPS = 1e12;

/** A stated tempo, or with a warning undefined. */
export function readBpm(stated: unknown, where: string, warnings: Diagnostics): number | undefined {
  const bpm = toNumber(stated);
  if (bpm >= SLOWEST_BPM && bpm <= FASTEST_BPM) return bpm;
  warnings.add(
    "invalid-bpm",
    `Expected a tempo, got ${describeValue(stated)}; it was ignored`,
    where,
  );
  return undefined;
}

/** Adds a change to a list in beat order. A later one on a beat wins, and a repeat is left out. */
function addChange<Change extends { beat: number }>(
  list: Change[],
  change: Change,
  repeats: (last: Change | undefined) => boolean,
): void {
  if (list.at(-1)?.beat === change.beat) list.pop();
  if (!repeats(list.at(-1))) list.push(change);
}

export function addTempo({ tempos }: Timing, beat: number, bpm: number | undefined): void {
  if (bpm) addChange(tempos, { beat, bpm }, (last) => last?.bpm === bpm);
}

export function addMeter(
  { meters }: Timing,
  beat: number,
  numerator: number,
  denominator: number,
): void {
  addChange(
    meters,
    { beat, numerator, denominator },
    (last) => (last?.numerator ?? 4) === numerator && (last?.denominator ?? 4) === denominator,
  );
}

/** The timing of a section chart, the beat on which each section starts, and the song's tempo. */
export function readSectionTiming(song: FnfSong, bpm: number, path: string, reading: Reading) {
  const { warnings } = reading;
  const timing = createTiming(bpm, { start: toSeconds(0, reading, () => `${path}offset`) });
  const kadeTempos = readKadeTempos(song, bpm, path, warnings);
  const isPsych = song.format || song.notes.some((section) => section?.sectionBeats);

  let beat = 0;
  const starts = song.notes.map((section, index) => {
    if (section?.changeBPM && kadeTempos.length === 0) {
      addTempo(timing, beat, readBpm(section.bpm, `${path}notes[${index}].bpm`, warnings));
    }
    const steps = stepsIn(section ?? {}, Boolean(isPsych));
    const unit = [4, 2].find((each) => steps % each === 0) ?? 1;
    addMeter(timing, beat, steps / unit, USUAL_STEPS / unit);
    const start = beat;
    beat += steps / STEPS_IN_BEAT;
    return start;
  });
  for (const change of kadeTempos) addTempo(timing, change.beat, change.bpm);
  const opening = kadeTempos.findLast((change) => change.beat === 0 && change.bpm);
  return { timing, starts, bpm: opening?.bpm ?? bpm };
}

function stepsIn({ sectionBeats, lengthInSteps }: FnfSection, isPsych: boolean): number {
  const steps = isPsych ? toNumber(sectionBeats) * STEPS_IN_BEAT : toNumber(lengthInSteps);
  return steps >= 0.5 && steps <= MOST_STEPS ? Math.round(steps) : USUAL_STEPS;
}

export function isKadeTempo(event: unknown): event is { position?: unknown; value?: unknown } {
  return isJsonObject(event) && event.type === KADE_TEMPO_EVENT;
}

/** Kade's tempo events replace those of the sections, unless they only repeat the first tempo. */
function readKadeTempos(
  { eventObjects }: FnfSong,
  first: number,
  path: string,
  warnings: Diagnostics,
) {
  const events = Array.isArray(eventObjects) ? eventObjects.filter(isKadeTempo) : [];
  const tempos = events.map(({ position, value }) => ({
    beat: clamp(toNumber(position) || 0, 0, MOST_STEPS),
    bpm: readBpm(value, `${path}eventObjects`, warnings),
  }));
  const saysMore = tempos.some(({ beat, bpm = first }) => beat > 0 || bpm !== first);
  return saysMore ? tempos.sort((a, b) => a.beat - b.beat) : [];
}
