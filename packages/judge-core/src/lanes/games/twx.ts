import type { Ruleset } from "../ruleset.ts";

/** Revision 1 of Tempest Wave's rules. Copy it under another name to start your own ruleset. */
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

/**
 * The game never uses its narrow windows. Stacked notes come at it from different sides and take a
 * finger each; a lane shows them as one, and has one key.
 */
export const TWX_2: Ruleset = {
  ...TWX_RULESET,
  revision: 2,
  overrides: [
    { lanes: [1], windows: [8.3, 75, 133.3, 175, 216.7] },
    { lanes: [5], windows: [8.3, 133.3, 158.3, 183.3, 216.7] },
    { windows: [8.3, 75, 116.7, 133.3, 166.7] },
  ],
  stacks: "together",
};
