import type { Ruleset } from "../ruleset.ts";

/** StepMania 5's dance mode with its fallback theme. */
export const STEPMANIA_1: Ruleset = {
  name: "stepmania",
  revision: 1,
  grades: [
    { name: "W1", window: 22.5, weight: 3, rankWeight: 2, health: 0.8 },
    { name: "W2", window: 45, weight: 2, rankWeight: 2, health: 0.8 },
    { name: "W3", window: 90, weight: 1, rankWeight: 1, health: 0.4 },
    { name: "W4", window: 135, weight: 0, rankWeight: 0, breaksCombo: true },
    { name: "W5", window: 180, weight: 0, rankWeight: -4, health: -4, breaksCombo: true },
  ],
  miss: { weight: 0, rankWeight: -8, health: -8 },
  chords: "once",
  holds: {
    window: 250,
    rollWindow: 500,
    held: { name: "held", weight: 3, rankWeight: 6, health: 0.8 },
    dropped: { name: "dropped", weight: 0, health: -8 },
    missed: { name: "missed-hold", weight: 0 },
  },
  mines: {
    window: 90,
    firesWhenHeld: true,
    hit: { name: "mine", weight: -2, rankWeight: -8, health: -16 },
  },
  startHealth: 50,
  percentDecimals: 2,
  ranks: [
    { name: "AAAA", minimum: 1, worstGrade: "W1" },
    { name: "AAA", minimum: 1, worstGrade: "W2" },
    { name: "AA", minimum: 0.93 },
    { name: "A", minimum: 0.8 },
    { name: "B", minimum: 0.65 },
    { name: "C", minimum: 0.45 },
    { name: "D" },
  ],
};

/** Each note of a chord adds to the combo, and life waits after a loss. */
export const STEPMANIA_2: Ruleset = {
  ...STEPMANIA_1,
  revision: 2,
  chordCombo: "each",
  recovery: { wait: 5, maxWait: 5, leastLossFromFull: 10 },
};
