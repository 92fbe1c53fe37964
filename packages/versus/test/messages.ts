import { type ChartPick, PROTOCOL_VERSION } from "../src/index.ts";

const playHash = "ab".repeat(32);

export const pick: ChartPick = {
  playHash,
  title: "Drill",
  artist: "Nobody",
  chartName: "Easy",
  rules: { ruleset: "stepmania", revision: 2, modifiers: ["mirror"], rate: 1 },
  seconds: 60,
};

/** A `join` whose key is this letter, repeated. */
export const join = (letter: string, fields = {}) => ({
  type: "join",
  version: PROTOCOL_VERSION,
  key: letter.repeat(22),
  name: letter,
  create: true,
  since: 0,
  sent: 0,
  ...fields,
});

export const want = (offset = 0) => ({ type: "want", playHash, offset });

export const piece = (to: number, fields = {}) => ({
  type: "piece",
  to,
  playHash,
  fileName: "drill.sm",
  size: 6,
  offset: 0,
  data: "AAAA",
  ...fields,
});

/** `count` presses of the first lane. */
export const presses = (round: number, from: number, count: number) => ({
  type: "inputs",
  round,
  from,
  inputs: Array.from({ length: count }, (_, index) => [from + index, 2, 0, 0]).flat(),
  until: from + count,
});
