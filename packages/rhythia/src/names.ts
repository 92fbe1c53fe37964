import type { Chart, Song } from "@rhythmkit/chart";
import { type Diagnostics, describeValue, encodeText } from "@rhythmkit/chart/format";
import { crc32 } from "@rhythmkit/zip";

/** All four games descend from Sound Space, and are judged as it is. */
export const RULESET = "sound-space";

/** The label of each difficulty number. */
export const DIFFICULTIES = ["N/A", "Easy", "Medium", "Hard", "Insane", "Illogical"];

const NUMBERS = new Map([
  ...DIFFICULTIES.map((label, number) => [label.toLowerCase(), number] as const),
  ["normal", 2],
  ["logic", 4],
  ["tasukete", 5],
]);

/** The number that a chart's name stands for, here or in Sound Space Plus. */
export function difficultyNamed(name: string): number | undefined {
  return NUMBERS.get(name.toLowerCase());
}

/** Stands in for no mapper, since the games need one. */
const UNKNOWN_MAPPER = "Unknown";

export function authorsOf(mappers: string[] | null | undefined): string[] {
  return !mappers || mappers.join() === UNKNOWN_MAPPER ? [] : mappers;
}

export function mappersOf({ authors }: Chart): string[] {
  return authors.length > 0 ? authors : [UNKNOWN_MAPPER];
}

type Names = Pick<Song, "artist" | "title">;

const DASH = " - ";

export function splitTitle(whole: string): Names {
  const [first = "", ...rest] = whole.split(DASH);
  return rest.length > 0 ? { artist: first, title: rest.join(DASH) } : { artist: "", title: first };
}

/** A title that holds a dash is joined even to an empty artist, so that it splits back whole. */
export function joinTitle({ artist, title }: Names): string {
  return artist === "" && !title.includes(DASH) ? title : [artist, title].join(DASH);
}

const LONGEST_ID = 120;

/** The games name a file after the id, and keep one map for each. */
export function writeId(song: Song, index: number, losses: Diagnostics): string {
  const wanted = song.id || joinTitle(song);
  const plain = wanted.replace(/[^\w-]+/g, "_").slice(0, LONGEST_ID);
  const losesLetters = /[^ -~]/.test(wanted) || wanted.length > LONGEST_ID;
  const isReserved = /^(|con|prn|aux|nul|com\d|lpt\d)$/i.test(plain);
  const id = losesLetters || isReserved ? `${plain || "map"}_${fingerprint(wanted)}` : plain;
  if (song.id && id !== song.id) {
    losses.add("id-changed", `The id became "${id}", to suit a file name`, describeValue(song.id));
  }
  return song.charts.length > 1 ? `${id}_${index + 1}` : id;
}

const fingerprint = (text: string) => crc32(encodeText(text)).toString(16);
