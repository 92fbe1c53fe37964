import { ChartError } from "@rhythmkit/chart";
import { describeValue, unexpected } from "@rhythmkit/chart/format";
import type { Ruleset } from "./ruleset.ts";
import { checkShape } from "./ruleset-shape.ts";

function must(holds: boolean, expected: string, value: unknown, where: string): void {
  if (!holds) throw unexpected(expected, value, where, "invalid-option");
}

/** @throws ChartError naming the first field of a custom ruleset that is wrong. */
export function checkRuleset(ruleset: Ruleset, where: string): void {
  checkShape(ruleset, where);
  checkGrades(ruleset, where);
  checkRanks(ruleset, where);
  checkReleases(ruleset, where);

  const { grades, holds, mines } = ruleset;
  const names = new Set(["miss"]);
  for (const named of [...grades, holds?.held, holds?.dropped, holds?.missed, mines?.hit]) {
    if (typeof named !== "object") continue;
    must(!names.has(named.name), 'names that differ, none of them "miss"', named.name, where);
    names.add(named.name);
  }
}

function checkGrades({ grades, overrides = [] }: Ruleset, where: string): void {
  const best = grades[0]?.weight ?? 0;
  must(best >= 0.001, "a best grade that is worth something", best, `${where}.grades[0].weight`);
  for (const [index, { weight }] of grades.entries()) {
    const path = `${where}.grades[${index}].weight`;
    must(weight <= best, `at most the best grade's ${best}`, weight, path);
  }
  const windows = grades.map((grade) => grade.window);
  checkWidening(windows, (index) => `${where}.grades[${index}].window`);
  for (const [index, override] of overrides.entries()) {
    const path = `${where}.overrides[${index}].windows`;
    const { length } = override.windows;
    must(length === grades.length, `${grades.length} windows, one a grade`, length, path);
    checkWidening(override.windows, (grade) => `${path}[${grade}]`);
  }
}

function checkWidening(windows: number[], pathOf: (index: number) => string): void {
  for (const [index, width] of windows.entries()) {
    const previous = windows[index - 1] ?? -1;
    must(width > previous, `a window wider than the ${previous} before it`, width, pathOf(index));
  }
}

function checkGradeName({ grades }: Ruleset, name: string | undefined, where: string): void {
  const names = grades.map((grade) => grade.name);
  must(
    name === undefined || names.includes(name),
    names.map(describeValue).join(" or "),
    name,
    where,
  );
}

function checkReleases(ruleset: Ruleset, where: string): void {
  const { releases, holds, grades } = ruleset;
  if (!releases) return;
  must(
    holds === undefined,
    "no rules for holds beside those for releases",
    holds,
    `${where}.holds`,
  );
  const { windows, overheld, secondChance } = releases;
  const path = `${where}.releases`;
  const fits = windows.length <= grades.length;
  must(fits, `at most ${grades.length} windows, one a grade`, windows.length, `${path}.windows`);
  checkWidening(windows, (grade) => `${path}.windows[${grade}]`);
  checkGradeName(ruleset, overheld, `${path}.overheld`);
  checkGradeName(ruleset, secondChance?.grade, `${path}.secondChance.grade`);
}

function checkRanks(ruleset: Ruleset, where: string): void {
  const { ranks } = ruleset;
  for (const [index, { minimum, worstGrade, maxComboBreaks }] of ranks.entries()) {
    const path = `${where}.ranks[${index}]`;
    checkGradeName(ruleset, worstGrade, `${path}.worstGrade`);
    const isOpen = !minimum && worstGrade === undefined && maxComboBreaks === undefined;
    if (isOpen !== (index === ranks.length - 1)) {
      const message = isOpen
        ? "Expected a condition on every rank but the last, got none"
        : "Expected a last rank without conditions, got one that not every play earns";
      throw new ChartError("invalid-option", message, path);
    }
    const better = ranks.slice(0, index).find((rank) => {
      const onlyMinimum = rank.worstGrade === undefined && rank.maxComboBreaks === undefined;
      return onlyMinimum && (rank.minimum ?? 0) <= (minimum ?? 0);
    });
    must(!better, `a minimum below the ${better?.minimum} of a better rank`, minimum, path);
  }
}
