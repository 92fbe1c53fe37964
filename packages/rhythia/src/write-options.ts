import type { Chart, WriteOptions } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { DIFFICULTIES } from "./names.ts";

/** The options of `writePhxm` and `writeRhm`. */
export interface WriteRhythiaOptions extends WriteOptions {
  /** From 0 (N/A) to 5 (Illogical), for a chart whose name is not one of the game's labels. */
  difficulty?: number;
}

export function fallbackDifficulty({ difficulty = 0 }: WriteRhythiaOptions): number {
  if (Number.isInteger(difficulty) && DIFFICULTIES[difficulty]) return difficulty;
  throw unexpected("a whole number from 0 to 5", difficulty, "difficulty", "invalid-option");
}

/** Both games refuse a rating that is not a number. */
export function levelOf({ level = 0 }: Chart): number {
  if (Number.isFinite(level)) return level;
  throw unexpected("a finite number", level, "level");
}
