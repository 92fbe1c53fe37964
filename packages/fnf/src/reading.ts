import type { Limits } from "@rhythmkit/chart";
import { checkLimit, type Diagnostics } from "@rhythmkit/chart/format";

/** What every step of reading one file needs. */
export interface Reading {
  limits: Limits;
  warnings: Diagnostics;
  /** The chart's time, in milliseconds, at which the audio starts. */
  offset: number;
}

/** Names a place in the file. Building the name for every note would cost more than reading it. */
export type Place = () => string;

/** A chart time as seconds from the start of the audio. */
export function toSeconds(ms: number, { offset, limits }: Reading, place?: Place): number {
  const seconds = (ms - offset) / 1000;
  if (!(Math.abs(seconds) <= limits.seconds)) checkLimit("seconds", seconds, limits, place?.());
  return seconds;
}

/** Editors store some numbers as text. Anything else gives NaN. */
export function toNumber(value: unknown): number {
  return typeof value === "number" || typeof value === "string" ? Number(value) : Number.NaN;
}
