import type { Extra } from "@rhythmkit/chart";
import {
  checkShape,
  extraOf,
  isJsonObject,
  type JsonObject,
  unexpected,
} from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import { colorSchema, idsSchema, integerSchema, noteSchema } from "./document.ts";

export const EXTRA_KEY = "twx";

/** How a note looks when its `extra` says nothing. It starts above its own lane. */
export const USUAL = { size: 1, color: [255, 255, 255, 255], speed: 1 };

const unknownKeys = z.optional(z.custom<JsonObject>(isJsonObject, "an object"));

const detailsSchema = z.object({
  /** 0 small, 1 large (the default), 2 special. */
  size: z.optional(integerSchema),
  /** Red, green, blue and alpha, each 0 to 255. The default is white. */
  color: z.optional(colorSchema),
  /** Scales the note's approach. The default is 1. */
  speed: z.optional(z.number().check(z.positive("a speed above 0"))),
  /** Where the note appears, on version 2's scale. The default is its own lane, counted from 1. */
  startLine: z.optional(z.number()),
  /** What a one-lane file stores as the lane. The game ignores it. */
  endLine: z.optional(z.number()),
  /** The stored `Flick` of a point that is not its note's last. */
  flick: z.optional(integerSchema),
  /** A stored `Mode` that the game plays as a tap. */
  mode: z.optional(integerSchema),
  /** The label by which a later note of a flick chain names this one. */
  label: z.optional(integerSchema),
  /** The labels of the notes that this one is chained to. */
  follows: z.optional(idsSchema),
  /** Keys that the format does not define, such as `Tick`. */
  unknown: unknownKeys,
});

const noteExtraSchema = z.extend(detailsSchema, {
  /** The same details for a hold's end, or for each point of a slide's `path`. */
  points: z.optional(z.array(detailsSchema)),
});

const chartExtraSchema = z.object({
  /** Unknown keys at the top level and in `metadata`. */
  unknown: unknownKeys,
  metadata: unknownKeys,
  /** Mode 12 entries, which are not notes to play. */
  clockNotes: z.optional(z.array(noteSchema)),
});

/** What the model lacks of one entry of a file. */
export type Details = z.infer<typeof detailsSchema>;

/** A note's `extra.twx`: its look and its place in a flick chain, where they are not the default. */
export type TwxNoteExtra = z.infer<typeof noteExtraSchema>;

export type ChartExtra = z.infer<typeof chartExtraSchema>;

export function noteExtra({ extra = {} }: { extra?: Extra }, where: string): TwxNoteExtra {
  if (typeof extra !== "object") throw unexpected("an object", extra, `${where}.extra`);
  const own = extra?.[EXTRA_KEY];
  return own === undefined ? {} : checkShape(noteExtraSchema, own, `${where}.extra.twx`);
}

export function chartExtra(chart: { extra?: Extra }): ChartExtra {
  return extraOf(chart, EXTRA_KEY, chartExtraSchema) ?? {};
}

export const isEmpty = (object: object) => Object.keys(object).length === 0;
