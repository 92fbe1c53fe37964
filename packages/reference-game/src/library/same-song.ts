import type { Song } from "@rhythmkit/chart";
import type { Entry, Names } from "./entry.ts";
import { musicOf } from "./song-files.ts";

const NAMES = ["title", "subtitle", "artist"] as const;
const NOT_ASCII = /\P{ASCII}/u;

const namesAsRead = (entry: Entry): Names => entry.reading?.names ?? entry;

export const haveSameNames = (a: Entry, b: Entry) =>
  NAMES.every((field) => (namesAsRead(a)[field] ?? "") === (namesAsRead(b)[field] ?? ""));

/** The entries that a new one may be another reading of, the likeliest first. */
export function lookalikes(fresh: Entry, entries: Iterable<Entry>): Entry[] {
  const formats: unknown[] = fresh.reading?.formats ?? [fresh.format];
  return [...entries]
    .filter((old) => !old.isEdited && formats.includes(old.format) && haveSameCharts(fresh, old))
    .filter((old) => mayHaveSameNames(fresh, old))
    .sort((a, b) => Number(haveSameNames(fresh, b)) - Number(haveSameNames(fresh, a)));
}

/** Another origin moves the notes, and another key count deals them out differently. */
function haveSameCharts(a: Entry, b: Entry): boolean {
  if (a.charts.length !== b.charts.length) return false;
  if (a.reading?.keys !== b.reading?.keys) return true;
  return a.charts.every(({ field, hashes, lights, notes, length }, index) => {
    const other = b.charts[index];
    if (lights || a.origin !== b.origin) return notes === other?.notes && length === other.length;
    return hashes[field] === other?.hashes[field];
  });
}

/** Encodings agree on ASCII, and on nothing else. */
function mayHaveSameNames(a: Entry, b: Entry): boolean {
  const isReadOtherwise = a.reading?.encodings !== b.reading?.encodings;
  return NAMES.every((field) => {
    const [one = "", other = ""] = [namesAsRead(a)[field], namesAsRead(b)[field]];
    return one === other || (isReadOtherwise && NOT_ASCII.test(one) && NOT_ASCII.test(other));
  });
}

/** Whether both have music, and not the same. */
export function haveOtherMusic(a: Song, b: Song): boolean {
  const [one, other] = [a, b].map((song) => song.assets.get(musicOf(song)[0] ?? ""));
  if (!one || !other) return false;
  return one.length !== other.length || one.some((byte, at) => byte !== other[at]);
}
