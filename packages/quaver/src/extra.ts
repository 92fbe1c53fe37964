import type { Extra } from "@rhythmkit/chart";
import { type EditMapping, extraOf, wholeMs } from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import { isMapping, numberOf, type QuaDocument, type QuaValue } from "./document.ts";

export const EXTRA_KEY = "quaver";

const keys = z.custom<QuaDocument>((value) => isMapping(value as QuaValue), "an object");

const chartSchema = z.partial(
  z.object({
    /** The file's keys that the model lacks, such as `Tags`, `Bookmarks` and `TimingGroups`. */
    keys,
    /** The file's own timing points, scroll velocities and speed factors. */
    timing: keys,
    own: z.partial(z.object({ background: z.string(), previewStart: z.number() })),
  }),
);

const noteSchema = z.partial(
  z.object({
    /** Such as `HitSound`, `EditorLayer` and `TimingGroup`. */
    keys,
    /** Of a long mine, in the source's milliseconds from its start. */
    mineLength: z.number(),
  }),
);

export type ChartExtra = z.infer<typeof chartSchema>;

export const chartExtra = (chart: { extra?: Extra }): ChartExtra =>
  extraOf(chart, EXTRA_KEY, chartSchema) ?? {};
export const noteExtra = (note: { extra?: Extra }) => extraOf(note, EXTRA_KEY, noteSchema) ?? {};

/** The lists whose items have a `StartTime`, and whether the game needs it to be whole. */
export const TIMED_LISTS = new Map([
  ["HitObjects", true],
  ["Bookmarks", true],
  ["SoundEffects", false],
  ["TimingPoints", false],
  ["SliderVelocities", false],
  ["ScrollVelocities", false],
  ["ScrollSpeedFactors", false],
]);

export function moveMs(ms: number, mapping: EditMapping, isWhole: boolean): number {
  const seconds = mapping.time(ms / 1000);
  return isWhole ? wholeMs(seconds) : Number((seconds * 1000).toFixed(6));
}

/** Moves the times and tempos in kept keys, at any depth. */
export function moveKeys(source: QuaDocument, mapping: EditMapping): QuaDocument {
  if (!mapping.movesTimes) return source;
  const moveValue = (key: string, value: QuaValue): QuaValue => {
    if (isMapping(value)) return moveKeys(value, mapping);
    const isWhole = TIMED_LISTS.get(key);
    if (isWhole === undefined || !Array.isArray(value)) return value;
    return value.map((item) => (isMapping(item) ? moveItem(item, mapping, isWhole) : item));
  };
  return Object.fromEntries(
    Object.entries(source).map(([key, value]) => [key, moveValue(key, value)]),
  );
}

function moveItem(
  { StartTime, ...item }: QuaDocument,
  mapping: EditMapping,
  isWhole: boolean,
): QuaDocument {
  const moved = {
    StartTime: moveMs(numberOf(StartTime) || 0, mapping, isWhole) || undefined,
    ...item,
  };
  if (item.Bpm === undefined || mapping.rate === 1) return moved;
  return { ...moved, Bpm: Number((numberOf(item.Bpm) * mapping.rate).toPrecision(12)) };
}
