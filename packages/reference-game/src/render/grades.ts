import type { RulesetInfo } from "@rhythmkit/judge-core";
import { COLOURS } from "./paint.ts";

const HIT_COLOURS = [COLOURS.cyan, COLOURS.mint, COLOURS.gold, COLOURS.violet];

/** These rulesets number their windows, and their players know them by these words. */
const WINDOW_NAMES = new Map([
  ["stepmania", ["Flawless", "Perfect", "Great", "Good", "Bad"]],
  ["itg", ["Fantastic", "Excellent", "Great", "Decent", "Way off"]],
]);

/** "speed-up" as "Speed up". */
export const titleOf = (name: string) =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

export const gradeName = (grade: string, { name, grades }: RulesetInfo) =>
  WINDOW_NAMES.get(name)?.[grades.indexOf(grade)] ?? titleOf(grade);

/** Cool for the best grades, warm for the worst, and grey for holds and mines. */
export function gradeColour(grade: string, { grades }: RulesetInfo): string {
  const [place, hits] = [grades.indexOf(grade), grades.indexOf("miss")];
  if (place === hits) return COLOURS.red;
  if (place > hits || place < 0) return COLOURS.grey;
  return (place < hits - 1 && HIT_COLOURS[place]) || COLOURS.ember;
}
