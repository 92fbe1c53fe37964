import { type Chart, ChartError, type Field, type Song } from "@rhythmkit/chart";
import { describeValue, unexpected } from "@rhythmkit/chart/format";
import { OPEN_RHYTHM } from "./grid/open-rhythm.ts";
import type { GridRuleset } from "./grid/rules.ts";
import { SOUND_SPACE } from "./grid/sound-space.ts";
import { FNF, ITG, STEPMANIA, TWX_RULESET } from "./lanes/built-in.ts";
import { checkRuleset } from "./lanes/check-ruleset.ts";
import { laneInfo } from "./lanes/rules.ts";
import type { Ruleset } from "./lanes/ruleset.ts";
import type { Modifier, RulesetInfo } from "./types.ts";

/** The rules for either field. */
export type AnyRuleset = GridRuleset | Ruleset;

const BUILT_IN: AnyRuleset[] = [OPEN_RHYTHM, SOUND_SPACE, STEPMANIA, ITG, FNF, TWX_RULESET];
const DEFAULTS = { grid: "open-rhythm", lanes: "stepmania" };

/** The source formats whose game is not the default for their field. */
const NATIVE = new Map([
  ["sspm", "sound-space"],
  ["sspm-v1", "sound-space"],
  ["sound-space-txt", "sound-space"],
  ["fnf", "fnf"],
  ["twx", "twx"],
]);

/** A description that the caller is free to change. */
export function infoOf(ruleset: AnyRuleset): RulesetInfo {
  return "info" in ruleset ? JSON.parse(JSON.stringify(ruleset.info)) : laneInfo(ruleset);
}

/** The built-in ruleset of this name. */
export function builtIn(name: string): AnyRuleset | undefined {
  return BUILT_IN.find((ruleset) => ("info" in ruleset ? ruleset.info : ruleset).name === name);
}

/** The built-in rulesets, or those for one field, with that field's default first. */
export function listRulesets(field?: Field): RulesetInfo[] {
  return BUILT_IN.map(infoOf).filter((info) => !field || info.field === field);
}

/** The ruleset of the game that a song's file was made for, or else the default for the chart. */
export function nativeRuleset(song: Song, chart: Chart): string {
  const name = NATIVE.get(song.source?.format ?? "");
  const native = listRulesets(chart.field).find((info) => info.name === name);
  return native?.name ?? DEFAULTS[chart.field];
}

/**
 * The modifiers that a chart can be played with under a ruleset.
 * @throws ChartError for a ruleset that is unknown, malformed or for the other field.
 */
export function availableModifiers(chart: Chart, ruleset?: string | Ruleset): Modifier[] {
  const hasClicks = chart.field === "grid" && chart.notes.some((note) => note.click);
  const { modifiers } = infoOf(resolveRuleset(chart, ruleset));
  return modifiers.filter(({ name }) => name !== "clicks" || hasClicks);
}

/** Checks a ruleset that came from the caller. */
export function checkCustom(ruleset: Ruleset, where: string): void {
  if (BUILT_IN.includes(ruleset)) return;
  checkRuleset(ruleset, where);
  if (builtIn(ruleset.name)) {
    const expected = "a name that no built-in ruleset has";
    throw unexpected(expected, ruleset.name, `${where}.name`, "invalid-option");
  }
}

/** The checked ruleset that the `ruleset` option asks for. */
export function resolveRuleset({ field }: Chart, wanted?: string | Ruleset): AnyRuleset {
  const choice = wanted ?? DEFAULTS[field];
  if (typeof choice !== "string") checkCustom(choice, "ruleset");
  const ruleset = typeof choice === "string" ? builtIn(choice) : choice;
  if (ruleset && "info" in ruleset === (field === "grid")) return ruleset;

  const names = listRulesets(field).map(({ name }) => name);
  if (!ruleset) throw unexpected(`one of ${names.join(", ")}`, choice, "ruleset", "invalid-option");
  const [has, needs, remedy] =
    field === "grid" ? ["grid", "lane", "toLanes"] : ["lane", "grid", "toGrid"];
  throw new ChartError(
    "wrong-field",
    `Expected a ${needs} chart for the ruleset ${describeValue(infoOf(ruleset).name)}, got a ${has} chart; choose one of ${names.join(", ")}, or convert it with ${remedy} from @rhythmkit/convert`,
  );
}
