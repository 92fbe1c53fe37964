import { ChartError, type Limits, type Song } from "@rhythmkit/chart";
import { encodeText, type PackOptions, resolveLimits } from "@rhythmkit/chart/format";
import { attempt, parseObject } from "../parse-object.ts";
import { itemsOf } from "../reading/context.ts";

/** A small file that a person may open. */
export const prettyJson = (value: unknown) => encodeText(`${JSON.stringify(value, null, 2)}\n`);

/** A song's vocal tracks by side. Where it does not say, the first is the player's. */
export function vocalsBySide(song: Song) {
  const [vocals, playerVocals] = [song.vocals ?? [], song.playerVocals];
  const isKnown = playerVocals?.every((name) => vocals.includes(name));
  const player = isKnown && playerVocals ? playerVocals : vocals.slice(0, 1);
  return { player, opponent: vocals.filter((name) => !player.includes(name)) };
}

/** The least that a section takes up in a chart file. */
export const SECTION_BYTES = 100;

/**
 * Counts what one song's charts come to. Sections fill the time before a note, so a few far-flung
 * notes in many charts would otherwise make gigabytes.
 */
export function outputCounter(limits: Partial<Limits> | undefined): (bytes: number) => void {
  const { textBytes } = resolveLimits(limits);
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total <= textBytes) return;
    const message = `Expected a song's charts to come to at most ${textBytes} bytes of FNF text, got more; convert fewer of them`;
    throw new ChartError("limit-exceeded", message);
  };
}

/** The items of a list in one of a pack's files from an earlier run. One that is damaged has none. */
export function earlierList({ earlier }: PackOptions, path: string, key: string): unknown[] {
  const bytes = earlier?.(path);
  return bytes ? itemsOf(attempt(() => parseObject(bytes, {}))?.[key]) : [];
}
