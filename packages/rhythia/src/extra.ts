import type { GridChart } from "@rhythmkit/chart";
import {
  checkText,
  editMapping,
  extraOf,
  isJsonObject,
  type JsonObject,
} from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import { difficultyNamed } from "./names.ts";
import type { StoredNote } from "./notes.ts";

export const keysSchema = z.custom<JsonObject>(isJsonObject, "an object");

const extraSchema = z.object({
  /** The difficulty number, where the chart's name does not give it. */
  difficulty: z.optional(z.object({ name: z.string(), number: z.number() })),
  /** The stated length in milliseconds, where it is not the last note's time. */
  length: z.optional(z.number()),
  /** Keys that have no field in the model, such as `ArtistLink` or `OnlineId`. */
  keys: z.optional(keysSchema),
  /** What follows the notes in `objects.phxmo`, where it is not all zeros. */
  effects: z.optional(z.custom<Uint8Array>((value) => value instanceof Uint8Array, "bytes")),
  /** An `.rhm`'s `SongName`, where it is not its `Title`. */
  names: z.optional(z.object({ title: z.string(), songName: z.string() })),
});

/** A chart's `extra.phxm` or `extra.rhm`. */
export type RhythiaExtra = z.infer<typeof extraSchema>;

export function ownExtra(chart: GridChart, key: string): RhythiaExtra {
  return extraOf(chart, key, extraSchema) ?? {};
}

/** Keeps what writing the chart would not otherwise give again. */
export function keepExtra(
  chart: GridChart,
  key: string,
  { difficulty, length, ...rest }: Omit<RhythiaExtra, "difficulty"> & { difficulty: number },
): void {
  const { name, notes } = chart;
  const lastMs = Math.round((notes.at(-1)?.time ?? 0) * 1000);
  const extra = Object.entries({
    difficulty: difficulty === difficultyNamed(name) ? undefined : { name, number: difficulty },
    length: length === lastMs ? undefined : length,
    ...rest,
  }).filter(([, value]) => value !== undefined);
  if (extra.length > 0) chart.extra = { [key]: Object.fromEntries(extra) };
}

/** The file's own number while the chart keeps its name, and otherwise what the name stands for. */
export function difficultyOf({ name }: GridChart, { difficulty }: RhythiaExtra) {
  checkText(name, "name of the chart");
  if (difficulty?.name === name) return difficulty.number;
  return difficultyNamed(name) ?? difficulty?.number;
}

/** A stated length moves with the notes, and never ends before the last, where the game would stop. */
export function lengthOf(chart: GridChart, { length }: RhythiaExtra, notes: StoredNote[]): number {
  const stated = length === undefined ? 0 : editMapping(chart).time(length / 1000) * 1000;
  return Math.max(Math.round(stated), notes.at(-1)?.ms ?? 0);
}
