import type { Extra } from "@rhythmkit/chart";
import {
  type Diagnostics,
  extraOf,
  isJsonObject,
  type JsonObject,
  unknownEntries,
} from "@rhythmkit/chart/format";
import * as z from "zod/mini";

export const EXTRA_KEY = "map-json";

/** The keys that the model holds. Any other key of the same object goes into `extra`. */
export const SONG_KEYS: ReadonlySet<string> = new Set([
  "id",
  "title",
  "artist",
  "bpm",
  "preview_start",
  "length",
  "audio",
  "video",
  "hue",
  "hints",
  "events",
  "difficulties",
]);
export const DIFFICULTY_KEYS: ReadonlySet<string> = new Set(["name", "notes"]);
export const NOTE_KEYS: ReadonlySet<string> = new Set(["t", "cell", "s", "h", "c", "tex"]);
export const HINT_KEYS: ReadonlySet<string> = new Set(["t", "text"]);

/** Gives `target` the keys of `stored` that are not known, as its `extra`. */
export function keepUnknown<Target extends { extra?: Extra }>(
  target: Target,
  stored: object,
  known: ReadonlySet<string>,
  warnings: Diagnostics,
): Target {
  const unknown = unknownEntries(stored, known);
  if (!unknown) return target;
  target.extra = { [EXTRA_KEY]: unknown };
  for (const key in unknown) {
    const proper = key.toLowerCase();
    if (!known.has(proper)) continue;
    warnings.add("key-case", `The key "${key}" has no effect, as in the game; write "${proper}"`);
  }
  return target;
}

const extraSchema = z.custom<JsonObject>(isJsonObject, "an object");

/** What `extra` holds for this format. */
export function ownExtra(owner: { extra?: Extra }): JsonObject | undefined {
  return extraOf(owner, EXTRA_KEY, extraSchema);
}

/** Adds the unknown keys kept by `source` to `stored`. A known key in `extra` is stale, and left out. */
export function restoreUnknown<Stored extends object>(
  stored: Stored,
  source: { extra?: Extra },
  known: ReadonlySet<string>,
): Stored {
  const own = ownExtra(source);
  return own ? { ...stored, ...unknownEntries(own, known) } : stored;
}
