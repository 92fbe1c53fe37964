import type { GridChart, Song } from "@rhythmkit/chart";
import {
  type Diagnostics,
  type EditMapping,
  editMapping,
  isJsonObject,
  type JsonObject,
} from "@rhythmkit/chart/format";
import { isMapEvent } from "./document.ts";
import { lengthsOf } from "./events.ts";
import { EXTRA_KEY, ownExtra } from "./extra.ts";

/** The lists of a map, besides its notes, whose entries have a time. */
export const TIMED_LISTS = ["events", "hints", "hints_saber"] as const;

/** The keys of a stored event or hint that an edit changes, with their new values. */
export function movedKeys(entry: unknown, mapping: EditMapping): JsonObject {
  if (!isJsonObject(entry)) return {};
  const isCommand = isMapEvent(entry);
  // Only what the game would run happens at 0 without saying so.
  const time = entry.t ?? (isCommand || "text" in entry ? 0 : undefined);
  if (typeof time !== "number" || !mapping.movesTimes) return {};
  const moved: JsonObject = { t: mapping.time(time) };
  if (!isCommand || mapping.rate === 1) return moved;
  for (const [key, seconds] of lengthsOf(entry)) {
    if (seconds !== 0) moved[key] = mapping.duration(time, seconds);
  }
  return moved;
}

/** The song with the times in its `extra` brought up to date. */
export function withEditedExtra(song: Song): Song {
  const mapping = editMapping(song);
  const own = { ...ownExtra(song) };
  if (!mapping.movesTimes) return song;
  for (const key of TIMED_LISTS) {
    const list = own[key];
    if (!Array.isArray(list)) continue;
    own[key] = list.map((entry) =>
      isJsonObject(entry) ? { ...entry, ...movedKeys(entry, mapping) } : entry,
    );
  }
  return { ...song, extra: { ...song.extra, [EXTRA_KEY]: own } };
}

/** The format page does not say what `d` means, and it may be a direction. */
export function reportUnturned(chart: GridChart, losses: Diagnostics): void {
  if (!editMapping(chart).isMirrored) return;
  const count = chart.notes.filter((note) => ownExtra(note)?.d !== undefined).length;
  const message = 'The undocumented key "d" of mirrored notes was left as it is';
  losses.add("extra-stale", message, undefined, count);
}
