import { printable } from "@rhythmkit/chart";

export const LARGEST = 2_147_483_647;

/** A number as the game reads one, or NaN where it would skip the line. */
export function toNumber(text: string | undefined, largest = LARGEST): number {
  const value = Number(text);
  // `Number` also takes a blank for 0.
  const isBlank = value === 0 && text?.trim() === "";
  return Math.abs(value) <= largest && !isBlank ? value : Number.NaN;
}

export function toInteger(text: string | undefined): number {
  const value = toNumber(text);
  return Number.isInteger(value) ? value : Number.NaN;
}

export function withoutComment(line: string): string {
  const at = line.indexOf("//");
  return at < 0 ? line : line.slice(0, at).trimEnd();
}

export const toFileName = (text = "") =>
  text
    .trim()
    .replace(/^"+|(?<!")"+$/g, "")
    .replaceAll("\\", "/");

/** A file's name that stays one field: no line end, quote or comment. */
export const asFileName = (name: string) => printable(name).replace(/"|\/{2,}/g, "_");
