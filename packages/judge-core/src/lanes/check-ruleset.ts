import { ChartError, printable } from "@rhythmkit/chart";
import { describeValue, unexpected } from "@rhythmkit/chart/format";
import type { Ruleset } from "./ruleset.ts";

/** Throws unless `value`, found at the path `where`, is acceptable. */
type Check = (value: unknown, where: string) => void;

const MAX_ITEMS = 64;

function must(holds: boolean, expected: string, value: unknown, where: string): void {
  if (!holds) throw unexpected(expected, value, where, "invalid-option");
}

const number =
  (min: number, max: number, kind: "number" | "whole number" = "number"): Check =>
  (value, where) => {
    const isInRange = typeof value === "number" && value >= min && value <= max;
    const holds = isInRange && (kind === "number" || Number.isInteger(value));
    must(holds, `a ${kind} from ${min} to ${max}`, value, where);
  };

const optional =
  (check: Check): Check =>
  (value, where) => {
    if (value !== undefined) check(value, where);
  };

const oneOf =
  (...choices: unknown[]): Check =>
  (value, where) =>
    must(choices.includes(value), choices.map(describeValue).join(" or "), value, where);

const list =
  (check: Check, least = 1): Check =>
  (value, where) => {
    must(Array.isArray(value), "an array", value, where);
    const items = value as unknown[];
    const fits = items.length >= least && items.length <= MAX_ITEMS;
    must(fits, `${least} to ${MAX_ITEMS} items`, items.length, where);
    for (const [index, item] of items.entries()) check(item, `${where}[${index}]`);
  };

/** An unknown key is refused: a misspelt rule would otherwise be skipped in silence. */
const object =
  (shape: Record<string, Check>): Check =>
  (value, where) => {
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    must(isObject, "an object", value, where);
    const fields = value as Record<string, unknown>;
    const known = Object.keys(shape);
    for (const key of Object.keys(fields)) {
      must(known.includes(key), `only the keys ${known.join(", ")}`, key, where);
    }
    for (const [key, check] of Object.entries(shape)) check(fields[key], `${where}.${key}`);
  };

const label: Check = (value, where) => {
  const holds = typeof value === "string" && /^\P{Cs}{1,32}$/u.test(value);
  must(holds && printable(value) === value, "a name of 1 to 32 characters", value, where);
};

const slug: Check = (value, where) => {
  const holds = typeof value === "string" && /^[a-z0-9-]{1,64}$/.test(value);
  must(holds, "1 to 64 lower-case letters, digits and hyphens", value, where);
};

const flag = optional(oneOf(true, false));
const points = number(-100_000, 100_000);
const window = number(0, 1000);
const outcome = {
  weight: points,
  score: optional(points),
  rankWeight: optional(points),
  health: optional(number(-100, 100)),
};
const namedOr =
  (word: string): Check =>
  (value, where) =>
    (typeof value === "string" ? oneOf(word) : object({ name: label, ...outcome }))(value, where);

const checkShape = object({
  name: slug,
  revision: number(0, 0xffff_ffff, "whole number"),
  grades: list(object({ name: label, window, ...outcome, breaksCombo: flag })),
  miss: optional(object(outcome)),
  ranks: list(
    object({
      name: label,
      minimum: optional(number(0, 1)),
      worstGrade: optional(label),
      maxComboBreaks: optional(number(0, 1e9, "whole number")),
    }),
  ),
  overrides: optional(
    list(
      object({
        lanes: optional(list(number(1, 64, "whole number"))),
        notes: optional(oneOf("plain", "others")),
        windows: list(window),
      }),
      0,
    ),
  ),
  pick: optional(oneOf("nearest", "earliest")),
  chords: optional(oneOf("each", "once")),
  holds: optional(
    object({
      window,
      rollWindow: optional(number(1, 1000)),
      safeAfter: optional(number(0, 1)),
      held: optional(namedOr("best")),
      dropped: optional(namedOr("miss")),
      missed: optional(namedOr("miss")),
    }),
  ),
  mines: optional(
    object({ window, firesWhenHeld: flag, hit: namedOr("miss"), avoided: optional(oneOf("best")) }),
  ),
  startHealth: optional(number(1, 100)),
  percentDecimals: optional(number(0, 4, "whole number")),
});

/** @throws ChartError naming the first field of a custom ruleset that is wrong. */
export function checkRuleset(ruleset: Ruleset, where: string): void {
  checkShape(ruleset, where);
  checkGrades(ruleset, where);
  checkRanks(ruleset, where);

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

function checkRanks({ ranks, grades }: Ruleset, where: string): void {
  const isGrade = optional(oneOf(...grades.map(({ name }) => name)));
  for (const [index, { minimum, worstGrade, maxComboBreaks }] of ranks.entries()) {
    const path = `${where}.ranks[${index}]`;
    isGrade(worstGrade, `${path}.worstGrade`);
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
