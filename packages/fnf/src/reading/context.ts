import type { Limits } from "@rhythmkit/chart";
import {
  checkLimit,
  type Diagnostics,
  isJsonObject,
  type JsonObject,
} from "@rhythmkit/chart/format";

/** What every step of reading one file needs. */
export interface Reading {
  limits: Limits;
  warnings: Diagnostics;
  /** The chart's time, in milliseconds, at which the audio starts. */
  offset: number;
  /** The caller's key count, for a file that leaves it open. */
  keys?: number;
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

export const textOf = (value: unknown) => (typeof value === "string" ? value : "");

/** The items of a list, or none for anything else. */
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The entries of an object, or none for anything else. */
export const fieldsOf = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
