import { createGridNote, createLaneNote, type GridNote, type LaneNote } from "@rhythmkit/chart";
import { FIELD, TYPE } from "./document.ts";
import { EXTRA_KEY, type NoteExtra } from "./extra.ts";
import { columnAt, type HitObject } from "./objects.ts";
import type { TimingLines } from "./timing-lines.ts";
import { toFileName } from "./values.ts";

/** What a file's header says about its objects. */
export interface ObjectContext {
  timing: TimingLines;
  sliderMultiplier: number;
}

interface ReadContext extends ObjectContext {
  /** The sample fields seen so far, by their text. A map repeats a few on thousands of notes. */
  samples: Map<string, HitSample>;
}

interface HitSample {
  /** `set:additionSet:index:volume`. */
  bank: string;
  file: string;
  volume: number;
}

const KIND_BITS = TYPE.circle | TYPE.slider | TYPE.spinner | TYPE.hold;
export const NO_SAMPLE = "0:0:0:0:";
const NO_BANK = "0:0:0:0";

/** The game picks a spinner's column at random, so it gets the middle one. */
export function toLaneNote(object: HitObject, keys: number, context: ReadContext): LaneNote {
  const lane = columnAt(object.kind === "spinner" ? FIELD.width / 2 : object.x, keys);
  const duration = durationOf(object, context);
  const note = createLaneNote(object.time / 1000, lane, duration > 0 ? "hold" : "tap");
  note.duration = duration;
  keepDetails(note, object, context);
  return note;
}

export function toGridNote(object: HitObject, context: ReadContext): GridNote {
  const { kind, x, y, slider } = object;
  const note =
    kind === "spinner"
      ? createGridNote(object.time / 1000, 1, 1)
      : createGridNote(object.time / 1000, (2 * x) / FIELD.width, (2 * y) / FIELD.height);
  note.duration = durationOf(object, context);
  if (slider) keep(note, { slider: { x, y, ...slider } });
  if (kind === "spinner") keep(note, { spinner: true });
  keepDetails(note, object, context);
  return note;
}

function durationOf(
  { time, end, slider }: HitObject,
  { timing, sliderMultiplier }: ObjectContext,
): number {
  const ms = slider
    ? slider.slides * slider.pixels * timing.msPerPixel(time, sliderMultiplier)
    : end - time;
  return Math.max(ms, 0) / 1000;
}

function keepDetails(
  note: LaneNote | GridNote,
  { type, sound, sample, time }: HitObject,
  { timing, samples }: ReadContext,
): void {
  if (type & ~KIND_BITS) keep(note, { combo: type & ~KIND_BITS });
  if (sound !== 0) keep(note, { sound });
  if (sample === NO_SAMPLE || sample === "") return;
  if (!samples.has(sample)) samples.set(sample, parseSample(sample));
  const { bank, file, volume } = samples.get(sample) as HitSample;
  if (bank !== NO_BANK) keep(note, { bank });
  if (file) note.sounds = [soundOf(file, volume || timing.volumeAt(time))];
}

function parseSample(text: string): HitSample {
  const fields = text.split(":", 5);
  const [set, addition, index, volume = 0] = [0, 1, 2, 3].map((at) => Number(fields[at]) | 0);
  const file = toFileName(fields[4]);
  return { bank: [set, addition, index, file ? 0 : volume].join(":"), file, volume };
}

export function soundOf(file: string, percent: number) {
  return percent >= 100 ? { file } : { file, volume: Math.max(percent, 0) / 100 };
}

function keep(note: LaneNote | GridNote, details: NoteExtra): void {
  if (note.extra) Object.assign(note.extra[EXTRA_KEY] as NoteExtra, details);
  else note.extra = { [EXTRA_KEY]: details };
}
