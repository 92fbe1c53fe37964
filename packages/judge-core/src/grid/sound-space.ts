import { clamp } from "@rhythmkit/chart/format";
import { GRID_INFO, type GridRules, type GridRuleset, gridAward, OUT_OF_REACH } from "./rules.ts";

const HALF_HITBOX = 0.56875;
const CURSOR_LIMIT = 1.36875;

const RANKS = [
  { name: "SS", minimum: 1 },
  { name: "S", minimum: 0.98 },
  { name: "A", minimum: 0.95 },
  { name: "B", minimum: 0.9 },
  { name: "C", minimum: 0.85 },
  { name: "D", minimum: 0.8 },
  { name: "F", minimum: 0 },
];

const HIT = gridAward("hit", 1, 50, 0.5);

const RULES: GridRules = {
  late: 55,
  early: 0,
  instantAim: 1,
  slip: 0,
  miss: gridAward("miss", 0, 0, -1),
  // The game has one kind of note.
  prepare: (note) => ({ ...note, duration: 0, size: 1, click: false }),
  confine(cursor) {
    cursor.x = clamp(cursor.x, 1 - CURSOR_LIMIT, 1 + CURSOR_LIMIT);
    cursor.y = clamp(cursor.y, 1 - CURSOR_LIMIT, 1 + CURSOR_LIMIT);
  },
  aim(note, cursor) {
    const away = Math.max(Math.abs(note.x - cursor.x), Math.abs(note.y - cursor.y));
    return away <= HALF_HITBOX ? 1 : OUT_OF_REACH;
  },
  holdReach: () => 0,
  award: () => HIT,
};

/** Sound Space Plus: a note is hit by being under the cursor, and there is only one grade. */
export const SOUND_SPACE: GridRuleset = {
  info: {
    ...GRID_INFO,
    name: "sound-space",
    label: "Sound Space",
    revision: 1,
    grades: ["hit", "miss"],
    gradeLabels: { hit: "Hit", miss: "Miss" },
    ranks: RANKS.map(({ name }) => name),
    modifiers: [],
    canFail: true,
    usesTouch: false,
  },
  scoring: { ranks: RANKS, startHealth: 5, fullHealth: 5, streak: { max: 8, hitsPerStep: 10 } },
  rules: () => RULES,
};
