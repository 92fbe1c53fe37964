import type { GridNote } from "@rhythmkit/chart";
import { gradeLabels } from "../labels.ts";
import type { Award } from "../play/scoring.ts";
import { distance } from "../units.ts";
import { CAGE, MODIFIERS } from "./modifiers.ts";
import { GRID_INFO, type GridRuleset, gridAward, type Landing, OUT_OF_REACH } from "./rules.ts";

// The game measures in pixels, 166 to a cell.
const HALF_NOTE = 52 / 166;
const CENTRE = { x: 1, y: 1 };

const NEAR = 1.75;
const ZONE = 1.35;
const TOUCH_ZONE = 1.45;
const HOLD_ZONE = 1.55;
const LATE = 150;
const TIMING_BONUS = 0.02;

/** Accuracy rises in a line over each grade's range of aim. */
const GRADES = [
  { name: "perfect", aim: [0.52, 1], accuracy: [0.93, 0.98] },
  { name: "great", aim: [0.26, 0.52], accuracy: [0.76, 0.93] },
  { name: "good", aim: [0.1, 0.26], accuracy: [0.52, 0.76] },
  { name: "bad", aim: [0, 0.1], accuracy: [0.15, 0.52] },
] as const;

const RANKS = [
  { name: "SS", minimum: 0.95 },
  { name: "S", minimum: 0.9 },
  { name: "A", minimum: 0.8 },
  { name: "B", minimum: 0.7 },
  { name: "C", minimum: 0.6 },
  { name: "D", minimum: 0 },
];

const GRADE_NAMES = [...GRADES.map(({ name }) => name), "miss"];
const MISS = gridAward("miss", 0, 0);

function award(note: GridNote, { aim, error }: Landing, held: number, multiplier: number): Award {
  if (held < 0.85) return MISS;
  const tier = GRADES.findIndex((grade) => aim >= grade.aim[0]);
  const landed = GRADES[tier] ?? GRADES[3];
  const grade = held < 0.9 ? (GRADES[tier + 1] ?? landed) : landed;

  const progress = (aim - landed.aim[0]) / (landed.aim[1] - landed.aim[0]);
  const forAim = landed.accuracy[0] + progress * (landed.accuracy[1] - landed.accuracy[0]);
  const forTiming = TIMING_BONUS * (1 - Math.min(Math.abs(error) / LATE, 1));
  const accuracy = Math.max((forAim + forTiming) * (0.4 + 0.6 * held), grade.accuracy[0]);

  const score = Math.round(300 * accuracy * multiplier);
  return gridAward(grade.name, accuracy, Math.round(score * (1 + Math.min(note.duration, 2) / 2)));
}

/** Open Rhythm: aim decides the grade, and timing is worth 2%. */
export const OPEN_RHYTHM: GridRuleset = {
  info: {
    ...GRID_INFO,
    name: "open-rhythm",
    label: "Open Rhythm",
    revision: 1,
    grades: GRADE_NAMES,
    gradeLabels: gradeLabels(GRADE_NAMES),
    ranks: RANKS.map(({ name }) => name),
    modifiers: MODIFIERS,
    canFail: false,
    usesTouch: true,
  },
  scoring: { ranks: RANKS, startHealth: 1, fullHealth: 1 },
  rules({ modifiers, multiplier, touch }) {
    const [cage, mirror, clicks, clicky] = ["cage", "mirror", "clicks", "clicky"].map((name) =>
      modifiers.includes(name),
    );
    const zoneOf = ({ size }: GridNote) => ZONE * (HALF_NOTE * size) * (touch ? TOUCH_ZONE : 1);
    return {
      late: LATE,
      early: 140,
      instantAim: GRADES[0].aim[0],
      slip: 150,
      miss: MISS,
      prepare: (note) => ({
        ...note,
        x: mirror ? 2 - note.x : note.x,
        click: Boolean(clicky || (clicks && note.click)),
      }),
      confine(cursor) {
        const away = cage ? distance(cursor, CENTRE) : 0;
        if (away <= CAGE) return;
        cursor.x = CENTRE.x + ((cursor.x - CENTRE.x) / away) * CAGE;
        cursor.y = CENTRE.y + ((cursor.y - CENTRE.y) / away) * CAGE;
      },
      aim(note, cursor) {
        const away = distance(note, cursor);
        if (away > NEAR * (HALF_NOTE * note.size)) return OUT_OF_REACH;
        return 1 - Math.min(away / zoneOf(note), 1);
      },
      holdReach: (note) => HOLD_ZONE * zoneOf(note),
      award: (note, landing, held) => award(note, landing, held, multiplier),
    };
  },
};
