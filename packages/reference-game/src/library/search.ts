import { type Entry, ratingsOf } from "./entry.ts";

export const ORDERS = [
  ["title", "Title"],
  ["artist", "Artist"],
  ["easiest", "Easiest"],
  ["hardest", "Hardest"],
] as const;

export type Order = (typeof ORDERS)[number][0];

const { compare } = new Intl.Collator(undefined, { numeric: true });
const searchTexts = new WeakMap<Entry, string>();

/** Without case, accents or apostrophes, of which keyboards and charters have several. */
const fold = (text: string) =>
  text
    .replace(/['‘’`´ʼ′＇]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase();

function searchTextOf(entry: Entry): string {
  const { title, subtitle, artist, spellings, charts } = entry;
  const charters = () => charts.map(({ authors }) => authors);
  const text =
    searchTexts.get(entry) ?? fold([title, subtitle, artist, spellings, charters()].join(" "));
  searchTexts.set(entry, text);
  return text;
}

/** The songs whose names, in either script, or charters hold every word of the query. */
export function matching(entries: Entry[], query: string): Entry[] {
  const words = fold(query).split(/\s+/);
  return entries.filter((entry) => words.every((word) => searchTextOf(entry).includes(word)));
}

/** The difficulties of one song, where each is a file of its own, go from the easiest. */
export const byTitle = (a: Entry, b: Entry) =>
  compare(a.title, b.title) ||
  compare(a.subtitle ?? "", b.subtitle ?? "") ||
  (ratingsOf(a)?.easiest ?? 0) - (ratingsOf(b)?.easiest ?? 0);

/** Reorders entries that are listed by title. Songs without a rating go last. */
export function sorted(entries: Entry[], order: Order): Entry[] {
  if (order === "title") return entries;
  if (order === "artist") return entries.toSorted((a, b) => compare(a.artist, b.artist));
  const ranked = entries.map((entry) => {
    const { easiest = Number.MAX_VALUE, hardest = 0 } = ratingsOf(entry) ?? {};
    return { entry, rank: order === "easiest" ? easiest : -hardest };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}
