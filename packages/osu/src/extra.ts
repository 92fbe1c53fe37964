import type { Extra } from "@rhythmkit/chart";
import { extraOf } from "@rhythmkit/chart/format";
import * as z from "zod/mini";

export const EXTRA_KEY = "osu";

const line = z.string().check(z.regex(/^[^\r\n]*$/, "one line of text"));
const lines = z.array(line);

const chartSchema = z.partial(
  z.object({
    /** The source's format version, by which its times are to be read. */
    version: z.number(),
    /** The pairs that the model lacks, by section. */
    settings: z.record(line, z.record(line, line)),
    /** Sections that are not read, such as `Colours`. */
    sections: z.array(z.object({ name: line, lines })),
    /** Breaks and the storyboard. */
    events: lines,
    timingPoints: lines,
    /** What follows the background's name: its offset on the screen. */
    backgroundOffset: line,
    /** Milliseconds into the audio. */
    videoStart: z.number(),
    own: z.partial(z.object({ background: line, previewStart: z.number() })),
  }),
);

const noteSchema = z.partial(
  z.object({
    /** The bits of `type` that colour combos. */
    combo: z.int(),
    /** Whistle, finish and clap, as bits. */
    sound: z.int(),
    /** `set:additionSet:index:volume`. */
    bank: z.string().check(z.regex(/^-?\d+(:-?\d+){3}$/, "four numbers between colons")),
    slider: z.object({
      /** Where its head was, in pixels. */
      x: z.number(),
      y: z.number(),
      curve: line,
      slides: z.int().check(z.positive("1 or more slides"), z.lte(9000, "at most 9000 slides")),
      pixels: z.number(),
      /** The sounds of its edges: two fields, or none. */
      edges: lines,
    }),
    spinner: z.literal(true),
  }),
);

const sampleSchema = z.partial(
  z.object({
    layer: line,
    /** It is in the set's `.osb`, and not in the difficulty's own file. */
    shared: z.literal(true),
  }),
);

export type ChartExtra = z.infer<typeof chartSchema>;
export type NoteExtra = z.infer<typeof noteSchema>;

type Owner = { extra?: Extra };

export const chartExtra = (chart: Owner): ChartExtra =>
  extraOf(chart, EXTRA_KEY, chartSchema) ?? {};
export const noteExtra = (note: Owner): NoteExtra => extraOf(note, EXTRA_KEY, noteSchema) ?? {};
export const sampleExtra = (sample: Owner) => extraOf(sample, EXTRA_KEY, sampleSchema) ?? {};
