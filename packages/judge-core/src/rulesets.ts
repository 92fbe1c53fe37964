import { type Chart, ChartError, type Field, type Song } from "@rhythmkit/chart";
import { checkIsChart, checkSong, describeValue, unexpected } from "@rhythmkit/chart/format";
import { OPEN_RHYTHM } from "./grid/open-rhythm.ts";
import type { GridRuleset } from "./grid/rules.ts";
import { SOUND_SPACE } from "./grid/sound-space.ts";
import type { Modifier, RulesetInfo, RulesetName } from "./info.ts";
import { LANE_RULESETS, TWX_1 } from "./lanes/built-in.ts";
import { checkRuleset } from "./lanes/check-ruleset.ts";
import { TWX_RULESET } from "./lanes/games/twx.ts";
import { type LaneRuleset, laneRuleset } from "./lanes/lane-ruleset.ts";
import type { Ruleset } from "./lanes/ruleset.ts";

/** One revision of the rules for either field. */
export type AnyRuleset = GridRuleset | LaneRuleset;

/** Every revision, the newest of each name last. */
const BUILT_IN: AnyRuleset[] = [OPEN_RHYTHM, SOUND_SPACE, ...LANE_RULESETS];
const NEWEST = new Map(BUILT_IN.map((ruleset) => [ruleset.info.name, ruleset]));
const DEFAULTS = { grid: "open-rhythm", lanes: "stepmania" };

/** For songs that were stored before `source.ruleset` existed. It never grows. */
const RULESET_OF_FORMAT = new Map([
  ["sspm", "sound-space"],
  ["sspm-v1", "sound-space"],
  ["sound-space-txt", "sound-space"],
  ["fnf", "fnf"],
  ["twx", "twx"],
]);

/** A description that the caller is free to change. */
export function infoOf(ruleset: AnyRuleset): RulesetInfo {
  return JSON.parse(JSON.stringify(ruleset.info));
}

/** The built-in revisions of this name, oldest first. */
export function revisionsOf(name: string): AnyRuleset[] {
  return BUILT_IN.filter(({ info }) => info.name === name);
}

/** The newest revision of each built-in ruleset, or of those for one field, its default first. */
export function listRulesets(field?: Field): RulesetInfo[] {
  return [...NEWEST.values()].map(infoOf).filter((info) => !field || info.field === field);
}

/**
 * The ruleset of the game that a song's file was made for, or else the default for the chart.
 * @throws ChartError for what is not a song or a chart.
 */
export function nativeRuleset(song: Song, chart: Chart): RulesetName {
  if (!song?.source) checkSong(song);
  if (!chart?.field) checkIsChart(chart, "chart");
  const name = song.source?.ruleset ?? RULESET_OF_FORMAT.get(song.source?.format ?? "");
  const native = NEWEST.get(name ?? "")?.info;
  return native?.field === chart.field ? native.name : DEFAULTS[chart.field];
}

/**
 * The modifiers that a chart can be played with under a ruleset.
 * @throws ChartError for a ruleset that is unknown, malformed or for the other field.
 */
export function availableModifiers(chart: Chart, ruleset?: RulesetName | Ruleset): Modifier[] {
  if (!chart?.field) checkIsChart(chart, "chart");
  return modifiersFor(chart, infoOf(resolveRuleset(chart, ruleset)));
}

/** Those of a ruleset's modifiers that suit a chart. */
export function modifiersFor(chart: Chart, { modifiers }: RulesetInfo): Modifier[] {
  const hasClicks = chart.field === "grid" && chart.notes.some((note) => note.click);
  return modifiers.filter(({ name }) => name !== "clicks" || hasClicks);
}

/** Checks a ruleset that came from the caller. */
export function checkCustom(ruleset: Ruleset, where: string): void {
  if (ruleset === TWX_RULESET) return;
  checkRuleset(ruleset, where);
  if (NEWEST.has(ruleset.name)) {
    const expected = "a name that no built-in ruleset has";
    throw unexpected(expected, ruleset.name, `${where}.name`, "invalid-option");
  }
}

function customRuleset(ruleset: Ruleset): LaneRuleset {
  checkCustom(ruleset, "ruleset");
  return ruleset === TWX_RULESET ? TWX_1 : laneRuleset(ruleset);
}

/** The checked ruleset that the `ruleset` and `revision` options ask for. */
export function resolveRuleset(
  { field }: Chart,
  wanted?: RulesetName | Ruleset,
  revision?: number,
): AnyRuleset {
  const choice = wanted ?? DEFAULTS[field];
  const revisions = typeof choice === "string" ? revisionsOf(choice) : [customRuleset(choice)];
  const newest = revisions.at(-1);
  if (newest?.info.field !== field) throw unsuitable(field, newest?.info.name ?? choice, newest);

  const number = revision ?? newest.info.revision;
  const ruleset = revisions.find(({ info }) => info.revision === number);
  if (ruleset) return ruleset;
  const known = revisions.map(({ info }) => info.revision).join(" or ");
  const expected = `revision ${known} of ${newest.info.name}`;
  throw unexpected(expected, revision, "revision", "invalid-option");
}

function unsuitable(field: Field, name: unknown, found: AnyRuleset | undefined): ChartError {
  const names = listRulesets(field)
    .map((info) => info.name)
    .join(", ");
  if (!found) return unexpected(`one of ${names}`, name, "ruleset", "invalid-option");
  const [has, needs, remedy] =
    field === "grid" ? ["grid", "lane", "toLanes"] : ["lane", "grid", "toGrid"];
  return new ChartError(
    "wrong-field",
    `Expected a ${needs} chart for the ruleset ${describeValue(name)}, got a ${has} chart; choose one of ${names}, or convert it with ${remedy} from @rhythmkit/convert`,
  );
}
