import type { Ruleset } from "./ruleset.ts";

/** StepMania 5's dance mode with its fallback theme. */
export const STEPMANIA: Ruleset = {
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

/** In The Groove, as the Simply Love theme plays it. */
export const ITG: Ruleset = {
  name: "itg",
  revision: 1,
  grades: [
    { name: "W1", window: 23, weight: 5, health: 0.8 },
    { name: "W2", window: 44.5, weight: 4, health: 0.8 },
    { name: "W3", window: 103.5, weight: 2, health: 0.4 },
    { name: "W4", window: 136.5, weight: 0, breaksCombo: true },
    { name: "W5", window: 181.5, weight: -6, health: -5, breaksCombo: true },
  ],
  miss: { weight: -12, health: -10 },
  chords: "once",
  holds: {
    window: 321.5,
    rollWindow: 351.5,
    held: { name: "held", weight: 5, health: 0.8 },
    dropped: { name: "dropped", weight: 0, health: -8 },
    missed: { name: "missed-hold", weight: 0 },
  },
  mines: { window: 71.5, firesWhenHeld: true, hit: { name: "mine", weight: -6, health: -5 } },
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

/** The Pygame engine of Friday Night Funkin', with Psych Engine's points, labels and hurt notes. */
export const FNF: Ruleset = {
  name: "fnf",
  revision: 1,
  grades: [
    { name: "sick", window: 47, weight: 1, score: 350, health: 2.3 },
    { name: "good", window: 79, weight: 0.75, score: 200, health: 0.4 },
    { name: "bad", window: 109, weight: 0.5, score: 100, health: 0.4 },
    { name: "shit", window: 133, weight: 0, score: 50, health: -4, breaksCombo: true },
  ],
  miss: { weight: 0, score: -10, health: -4 },
  pick: "earliest",
  holds: { window: 0, safeAfter: 0.75, dropped: "miss" },
  startHealth: 50,
  ranks: [
    { name: "SFC", worstGrade: "sick" },
    { name: "GFC", worstGrade: "good" },
    { name: "FC", maxComboBreaks: 0 },
    { name: "SDCB", maxComboBreaks: 9 },
    { name: "Clear" },
  ],
};

/** Tempest Wave's windows and weights. Copy it under another name to start your own ruleset. */
export const TWX_RULESET: Ruleset = {
  name: "twx",
  revision: 1,
  grades: [
    { name: "tempestic", window: 8.3, weight: 1.1, score: 110 },
    { name: "perfect", window: 41.7, weight: 1, score: 100 },
    { name: "great", window: 83.3, weight: 0.7, score: 70 },
    { name: "nice", window: 100, weight: 0.3, score: 30, breaksCombo: true },
    { name: "bad", window: 166.7, weight: 0.1, score: 10, breaksCombo: true },
  ],
  overrides: [
    { lanes: [1], windows: [8.3, 75, 133.3, 175, 216.7] },
    { lanes: [5], notes: "plain", windows: [8.3, 66.7, 91.7, 116.7, 216.7] },
    { lanes: [5], notes: "others", windows: [8.3, 133.3, 158.3, 183.3, 216.7] },
    { notes: "others", windows: [8.3, 75, 116.7, 133.3, 166.7] },
  ],
  holds: { window: 166.7, held: "best", dropped: "miss", missed: "miss" },
  mines: { window: 100, hit: "miss", avoided: "best" },
  ranks: [
    { name: "SS", worstGrade: "perfect" },
    { name: "S", minimum: 0.87 },
    { name: "A", minimum: 0.8 },
    { name: "B", minimum: 0.7 },
    { name: "C", minimum: 0.6 },
    { name: "D" },
  ],
};
