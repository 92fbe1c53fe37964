import type { ChartErrorCode, Limits } from "@rhythmkit/chart";
import { checkLimit, unexpected } from "@rhythmkit/chart/format";
import { type FnfSection, type FnfSong, LANES } from "../document.ts";
import type { ChartExtra } from "../extra.ts";
import { type Reading, textOf } from "./context.ts";

/** How many keys each side has. */
export interface KeyCounts {
  player: number;
  opponent: number;
  /** In Leather Engine a number after a note's length names its singer, and the type comes next. */
  numbersSingers?: boolean;
  /** The file does not say, and the caller did not either. */
  isGuess?: boolean;
}

export const FOUR_KEYS: KeyCounts = { player: LANES, opponent: LANES };

/** `mania` is an index into a table that the file does not name. Psych Extra Keys adds 1 to it. */
const SHAGGY_KEYS = [4, 6, 7, 9];
const ZORO_KEYS = [4, 6, 9, 5, 7, 8, 1, 2, 3];

const even = (count: number) => ({ player: count, opponent: count });

/** Finds a section chart's key counts, with a warning where they have to be guessed. */
export function countKeys(song: FnfSong, path: string, reading: Reading): KeyCounts {
  const stated = (key: string) => {
    const count = song[key];
    return typeof count === "number" ? checkKeyCount(count, reading.limits, path + key) : undefined;
  };
  if (song.format === "nmv2") return even(stated("keys") ?? LANES);
  const opponent = stated("keyCount");
  const player = stated("playerKeyCount") ?? opponent;
  if (player) return { player, opponent: opponent ?? LANES, numbersSingers: true };

  const highest = highestColumn(song);
  if (typeof song.mania !== "number" || highest < 0) {
    return highest >= LANES * 2 ? even(reading.keys ?? LANES) : FOUR_KEYS;
  }
  const { mania } = song;
  const fitting = [SHAGGY_KEYS[mania] ?? 0, ZORO_KEYS[mania] ?? 0, mania + 1].filter(
    (count) => Number.isInteger(count) && count * 2 > highest && count <= reading.limits.lanes,
  );
  const count = fitting.length > 0 ? Math.min(...fitting) : LANES;
  if (fitting.length > 0 && highest === count * 2 - 1) return even(count);
  if (reading.keys) return even(reading.keys);
  const message = `Engines differ on how many keys "mania": ${mania} means; ${count} were assumed, and the keys option (--keys) names another count`;
  reading.warnings.add("lanes-guessed", message, `${path}mania`);
  return { ...even(count), isGuess: true };
}

function highestColumn({ notes }: FnfSong): number {
  let highest = -1;
  for (const section of notes) {
    for (const [, column] of section?.sectionNotes ?? []) {
      if (Number.isInteger(column)) highest = Math.max(highest, column as number);
    }
  }
  return highest;
}

export function checkKeyCount(
  count: number,
  limits: Limits,
  where: string,
  code?: ChartErrorCode,
): number {
  if (!Number.isInteger(count) || count < 1) throw unexpected("1 or more keys", count, where, code);
  checkLimit("lanes", count, limits, where);
  return count;
}

/** What a chart must remember to be written back with the same keys. */
export function keysToKeep({ player, opponent }: KeyCounts, mania?: unknown): ChartExtra["keys"] {
  if (player === LANES && opponent === LANES) return undefined;
  return typeof mania === "number" ? { count: player, mania } : { count: player };
}

/** Whose a column is. Each side's block of columns is as wide as its own count. */
export function positionOf(column: number, isSwapped: boolean, keys: KeyCounts) {
  const first = isSwapped ? "opponent" : "player";
  const second = isSwapped ? "player" : "opponent";
  if (column < keys[first]) return { side: first, lane: column } as const;
  const lane = column - keys[first];
  return lane < keys[second] ? ({ side: second, lane } as const) : undefined;
}

/** Whether the first columns are always the player's, so that `mustHitSection` only aims the camera. */
export function hasFixedSides({ format }: FnfSong): boolean {
  return format === "nmv2" || format === "psych_v2" || textOf(format).startsWith("psych_v1");
}

export function hasSideFlags({ notes }: FnfSong): boolean {
  return notes.some((section) => section && "mustHitSection" in section);
}

/** Tells the sections of a song in which the opponent has the first columns. */
export function swapsSides(song: FnfSong): (section: FnfSection) => boolean {
  const followsFlag = hasSideFlags(song) && !hasFixedSides(song);
  return (section) => followsFlag && !section.mustHitSection;
}
