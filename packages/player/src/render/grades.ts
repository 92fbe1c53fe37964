import type { RulesetInfo } from "@rhythmkit/judge-core";
import { DEFAULT_SKIN, type Skin } from "../skin.ts";

/** A grade's colour in a skin: cool for the best, warm for the worst, and dim for holds and mines. */
export function gradeColour(
  grade: string,
  { grades }: RulesetInfo,
  skin: Skin = DEFAULT_SKIN,
): string {
  const [place, hits] = [grades.indexOf(grade), grades.indexOf("miss")];
  if (place === hits) return skin.miss;
  if (place > hits || place < 0) return skin.dim;
  const isWorst = place > 0 && place === hits - 1;
  return (!isWorst && skin.grades[place]) || (skin.grades.at(-1) as string);
}
