import { printable } from "@rhythmkit/chart";
import { describeValue, unexpected } from "@rhythmkit/chart/format";
import * as z from "zod/mini";

// Every schema's message finishes the phrase "Expected …".

const MAX_ITEMS = 64;

const number = (min: number, max: number) => {
  const expected = `a number from ${min} to ${max}`;
  return z.number(expected).check(z.gte(min, expected), z.lte(max, expected));
};

const wholeNumber = (min: number, max: number) => {
  const expected = `a whole number from ${min} to ${max}`;
  return z.int(expected).check(z.gte(min, expected), z.lte(max, expected));
};

const text = (expected: string, holds: (value: string) => boolean) =>
  z.string(expected).check(z.refine(holds, expected));

const oneOf = (...choices: (string | boolean)[]) =>
  z.literal(choices, choices.map(describeValue).join(" or "));

/** The length is checked before the items, so a huge list is refused at once. */
const list = (item: z.ZodMiniType, least = 1) => {
  const expected = `${least} to ${MAX_ITEMS} items`;
  const anyList = z.custom<unknown[]>(Array.isArray, "an array");
  const sized = anyList.check(z.minLength(least, expected), z.maxLength(MAX_ITEMS, expected));
  return z.pipe(sized, z.array(item));
};

/** An unknown key is refused: a misspelt rule would otherwise be skipped in silence. */
const object = (shape: Record<string, z.ZodMiniType>) =>
  z.strictObject(shape, {
    error: ({ code }) =>
      code === "unrecognized_keys" ? `only the keys ${Object.keys(shape).join(", ")}` : "an object",
  });

const label = text(
  "a name of 1 to 32 characters",
  (value) => /^\P{Cs}{1,32}$/u.test(value) && printable(value) === value,
);
const slug = text("1 to 64 lower-case letters, digits and hyphens", (value) =>
  /^[a-z0-9-]{1,64}$/.test(value),
);
const flag = z.optional(oneOf(true, false));
const points = number(-100_000, 100_000);
const window = number(0, 1000);
const outcome = {
  weight: points,
  score: z.optional(points),
  rankWeight: z.optional(points),
  exWeight: z.optional(points),
  health: z.optional(number(-100, 100)),
};
const namedOr = (word: string) => z.union([oneOf(word), object({ name: label, ...outcome })]);

const SHAPE = object({
  name: slug,
  revision: wholeNumber(0, 0xffff_ffff),
  grades: list(object({ name: label, window, ...outcome, breaksCombo: flag })),
  miss: z.optional(object(outcome)),
  ranks: list(
    object({
      name: label,
      minimum: z.optional(number(0, 1)),
      worstGrade: z.optional(label),
      maxComboBreaks: z.optional(wholeNumber(0, 1e9)),
    }),
  ),
  overrides: z.optional(
    list(
      object({
        lanes: z.optional(list(wholeNumber(1, 64))),
        notes: z.optional(oneOf("plain", "others")),
        windows: list(window),
      }),
      0,
    ),
  ),
  pick: z.optional(oneOf("nearest", "earliest")),
  earlyMiss: z.optional(window),
  noteLock: flag,
  stacks: z.optional(oneOf("each", "together")),
  chords: z.optional(oneOf("each", "once")),
  chordCombo: z.optional(oneOf("once", "each")),
  holds: z.optional(
    object({
      window,
      rollWindow: z.optional(number(1, 1000)),
      safeAfter: z.optional(number(0, 1)),
      held: z.optional(namedOr("best")),
      dropped: z.optional(namedOr("miss")),
      missed: z.optional(namedOr("miss")),
    }),
  ),
  releases: z.optional(
    object({
      windows: list(window),
      overheld: z.optional(label),
      secondChance: z.optional(object({ grade: label, missWindow: window })),
    }),
  ),
  mines: z.optional(
    object({
      window,
      firesWhenHeld: flag,
      firesWhenNear: flag,
      hit: namedOr("miss"),
      avoided: z.optional(oneOf("best")),
    }),
  ),
  ignoresMines: flag,
  startHealth: z.optional(number(1, 100)),
  recovery: z.optional(
    object({
      wait: wholeNumber(0, 1000),
      maxWait: wholeNumber(0, 1000),
      leastLossFromFull: z.optional(number(0, 100)),
    }),
  ),
  ex: z.optional(object({ window, weight: number(0.001, 100_000) })),
  percentDecimals: z.optional(wholeNumber(0, 4)),
});

/** @throws ChartError naming the first field that has the wrong type or range. */
export function checkShape(ruleset: unknown, where: string): void {
  const issues = SHAPE.safeParse(ruleset, { reportInput: true }).error?.issues;
  if (issues) refuse(issues, where);
}

function refuse(issues: z.core.$ZodIssue[], within: string): never {
  // A misspelt key comes first, as it explains why another is missing.
  const first = issues[0] as z.core.$ZodIssue;
  const isAround = ({ path }: z.core.$ZodIssue) => path.every((key, at) => key === first.path[at]);
  const issue =
    issues.findLast((each) => each.code === "unrecognized_keys" && isAround(each)) ?? first;
  const steps = issue.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const where = within + steps.join("");
  if (issue.code === "invalid_union") {
    const [asWord = [], asOutcome = []] = issue.errors;
    refuse(typeof issue.input === "string" ? asWord : asOutcome, where);
  }
  throw unexpected(issue.message, faultyValue(issue), where, "invalid-option");
}

function faultyValue(issue: z.core.$ZodIssue): unknown {
  if (issue.code === "unrecognized_keys") return issue.keys[0];
  const isLength = issue.code === "too_big" || issue.code === "too_small";
  return isLength && Array.isArray(issue.input) ? issue.input.length : issue.input;
}
