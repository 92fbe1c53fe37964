/** Splits `a=b,c=d` into entries of trimmed fields. Blank entries are left out. */
export function splitEntries(text: string): string[][] {
  return text
    .split(",")
    .filter((entry) => entry.trim() !== "")
    .map((entry) => entry.split("=").map((field) => field.trim()));
}

/** Whether the game's 32-bit floats hold a number. Beyond them, beats and seconds overflow. */
export function fitsFloat(value: number): boolean {
  const single = Math.abs(Math.fround(value));
  return value === 0 || (single > 0 && single < Infinity);
}

/** Reads a number as the game does: as far as it goes, and 0 when it does not start as one. */
export function toNumber(text = ""): number {
  const value = Number.parseFloat(text);
  return fitsFloat(value) ? value : 0;
}

/** Three decimals, or as many as it takes to be exact. */
export function formatNumber(value: number): string {
  const short = value.toFixed(3);
  return Number(short) === value ? short : String(value);
}

/** The lists that a chart takes either all from itself or all from the song. */
export const TIMING_LISTS = [
  "BPMS",
  "STOPS",
  "DELAYS",
  "WARPS",
  "FAKES",
  "TIMESIGNATURES",
  "SCROLLS",
  "SPEEDS",
];

/** Lists that go with the timing in a file, and have no place in the model. */
export const MARKER_LISTS = ["TICKCOUNTS", "COMBOS", "LABELS"];
