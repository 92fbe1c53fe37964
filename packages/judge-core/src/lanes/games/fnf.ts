import type { Ruleset } from "../ruleset.ts";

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
