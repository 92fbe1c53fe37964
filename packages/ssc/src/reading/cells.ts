import type { LaneNoteKind } from "@rhythmkit/chart";
import type { StepF2Details } from "../extra.ts";

/** What one column of a row says. */
export interface Cell {
  kind: LaneNoteKind | "tail" | "keysound" | "empty";
  /** What StepF2 adds, and StepMania has no way to say. */
  details?: StepF2Details;
}

/** StepMania's own characters. */
const PLAIN: Record<string, Cell> = {
  0: { kind: "empty" },
  1: { kind: "tap" },
  2: { kind: "hold" },
  3: { kind: "tail" },
  4: { kind: "roll" },
  F: { kind: "fake" },
  K: { kind: "keysound" },
  L: { kind: "lift" },
  M: { kind: "mine" },
};

/** With the letters of StepF2 and StepP1, the Pump It Up simulators. */
const STEPF2: Record<string, Cell> = {
  ...PLAIN,
  X: { kind: "tap", details: { coopPlayer: 1 } },
  Y: { kind: "tap", details: { coopPlayer: 2 } },
  Z: { kind: "tap", details: { coopPlayer: 3 } },
  x: { kind: "hold", details: { coopPlayer: 1 } },
  y: { kind: "hold", details: { coopPlayer: 2 } },
  z: { kind: "hold", details: { coopPlayer: 3 } },
  6: { kind: "hold", details: { look: "invisible" } },
  H: { kind: "tap", details: { look: "invisible" } },
  S: { kind: "tap", details: { look: "sudden" } },
  V: { kind: "tap", details: { look: "vanishing" } },
};

/** What each character of ASCII means, by its code. */
export type CellTable = readonly (Cell | undefined)[];

const byCode = (cells: Record<string, Cell>): CellTable =>
  Array.from({ length: 128 }, (_, code) => cells[String.fromCharCode(code)]);

export const PLAIN_CELLS = /* @__PURE__ */ byCode(PLAIN);
export const STEPF2_CELLS = /* @__PURE__ */ byCode(STEPF2);

const LOOKS: Record<string, StepF2Details["look"]> = {
  h: "invisible",
  s: "sudden",
  v: "vanishing",
};

/** StepF2's `{type|look|fake|reserved}`, or XSanity's `{` type, skin, attribute `}`. */
const BRACED_CELL = /\{(?:(.)\|(\w)\|(\d)\|\w|(\w)\w(\w))\}/y;
export const LONGEST_CELL = 9;

/** The cell in braces that starts here, if it is in a known notation. Its type may be unknown. */
export function bracedCellAt(
  text: string,
  at: number,
): { cell: Cell | undefined; length: number } | undefined {
  BRACED_CELL.lastIndex = at;
  const match = BRACED_CELL.exec(text);
  if (!match) return undefined;
  const [{ length }, type, lookLetter = "", fakeFlag, shortType = "", attribute] = match;
  const plain = STEPF2[type ?? shortType];
  if (!plain) return { cell: undefined, length };

  const details = { ...plain.details };
  if (LOOKS[lookLetter]) details.look = LOOKS[lookLetter];
  if (fakeFlag === "1" || attribute === "8" || attribute === "P") details.isFake = true;
  const hasDetails = Object.keys(details).length > 0;
  return { cell: hasDetails ? { kind: plain.kind, details } : plain, length };
}
