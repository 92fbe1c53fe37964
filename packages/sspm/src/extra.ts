import type { Extra } from "@rhythmkit/chart";
import { extraOf, isJsonObject } from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import {
  MAX_ARRAY_DEPTH,
  type SspmField,
  type SspmMarkerList,
  type SspmValue,
  TYPES,
} from "./document.ts";

export const EXTRA_KEY = "sspm";

/** What a chart keeps under `extra.sspm`. */
export interface SspmExtra {
  /** A song name that differs from the map name. It holds while the artist and title do. */
  names?: { mapName: string; songName: string };
  /** A difficulty number that does not follow from the name it was read with. */
  difficulty?: { name: string; number: number };
  needsMods?: true;
  /** The fields that the model has no place for. */
  customData?: SspmField[];
  markerLists?: SspmMarkerList[];
}

/** A function, so that a program that only reads carries no schema. */
function extraSchema() {
  const type = z.enum(TYPES, "an .sspm data type");
  const value = z.custom<SspmValue>(isValue, "an .sspm value that fits its type");
  const field = value.check(
    z.refine((item) => "key" in item && typeof item.key === "string", "a key"),
  );
  const marker = z.object({ ms: z.number(), values: z.array(value) });
  return z.partial(
    z.object({
      names: z.object({ mapName: z.string(), songName: z.string() }),
      difficulty: z.object({ name: z.string(), number: z.number() }),
      needsMods: z.boolean(),
      customData: z.array(field),
      markerLists: z.array(
        z.object({ name: z.string(), types: z.array(type), markers: z.array(marker) }),
      ),
    }),
  );
}

function isValue(item: unknown, depth = 0): boolean {
  if (!isJsonObject(item)) return false;
  const { type, value, items } = item;
  if (type === "none") return true;
  if (type === "position") return typeof item.x === "number" && typeof item.y === "number";
  if (type === "bytes" || type === "long-bytes") return ArrayBuffer.isView(value);
  if (type === "text" || type === "long-text" || type === "u64") return typeof value === "string";
  if (type !== "array") return typeof value === "number";
  // Serializing refuses what is nested deeper.
  if (depth > MAX_ARRAY_DEPTH) return true;
  return Array.isArray(items) && items.every((each) => isValue(each, depth + 1));
}

/** @throws ChartError when it is malformed. */
export function ownExtra(chart: { extra?: Extra }): SspmExtra {
  return (extraOf(chart, EXTRA_KEY, extraSchema()) ?? {}) as SspmExtra;
}
