import type { Ruleset } from "../ruleset.ts";

/** In The Groove, as the Simply Love theme plays it. */
export const ITG_1: Ruleset = {
  name: "itg",
  revision: 1,
  grades: [
    { name: "W1", window: 23, weight: 5, exWeight: 3, health: 0.8 },
    { name: "W2", window: 44.5, weight: 4, exWeight: 2, health: 0.8 },
    { name: "W3", window: 103.5, weight: 2, exWeight: 1, health: 0.4 },
    { name: "W4", window: 136.5, weight: 0, breaksCombo: true },
    { name: "W5", window: 181.5, weight: -6, health: -5, breaksCombo: true },
  ],
  miss: { weight: -12, health: -10 },
  chords: "once",
  holds: {
    window: 321.5,
    rollWindow: 351.5,
    held: { name: "held", weight: 5, exWeight: 1, health: 0.8 },
    dropped: { name: "dropped", weight: 0, health: -8 },
    missed: { name: "missed-hold", weight: 0 },
  },
  mines: {
    window: 71.5,
    firesWhenHeld: true,
    hit: { name: "mine", weight: -6, exWeight: -1, health: -5 },
  },
  startHealth: 50,
  percentDecimals: 2,
  ranks: [
    { name: "★★★★", minimum: 1 },
    { name: "★★★", minimum: 0.99 },
    { name: "★★", minimum: 0.98 },
    { name: "★", minimum: 0.96 },
    { name: "S+", minimum: 0.94 },
    { name: "S", minimum: 0.92 },
    { name: "S-", minimum: 0.89 },
    { name: "A+", minimum: 0.86 },
    { name: "A", minimum: 0.83 },
    { name: "A-", minimum: 0.8 },
    { name: "B+", minimum: 0.76 },
    { name: "B", minimum: 0.72 },
    { name: "B-", minimum: 0.68 },
    { name: "C+", minimum: 0.64 },
    { name: "C", minimum: 0.6 },
    { name: "C-", minimum: 0.55 },
    { name: "D" },
  ],
};

/** Each note of a chord adds to the combo, life waits after a loss, and the EX score is counted. */
export const ITG_2: Ruleset = {
  ...ITG_1,
  revision: 2,
  chordCombo: "each",
  recovery: { wait: 5, maxWait: 10, leastLossFromFull: 10 },
  ex: { window: 15, weight: 3.5 },
};
