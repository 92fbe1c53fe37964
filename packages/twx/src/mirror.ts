import type { EditMapping } from "@rhythmkit/chart/format";
import { FLICKS } from "./document.ts";
import { toFileDigits } from "./tidy.ts";

/** Mirrors a stored line, which counts from 1. With one lane, lines mean nothing and stay. */
export function lineMirror(mapping: EditMapping, lanes: number): (line: number) => number {
  if (!mapping.isMirrored || lanes === 1) return (line) => line;
  return (line) => toFileDigits(mapping.lane(line - 1) + 1);
}

/** Mirrors a stored `Flick`. */
export function mirrorFlick(flick: number, mapping: EditMapping): number {
  const direction = FLICKS[flick];
  return direction ? FLICKS.indexOf(mapping.flick(direction)) : flick;
}
