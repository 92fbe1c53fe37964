import {
  type Chart,
  ChartError,
  type GridChart,
  type LaneChart,
  type Song,
} from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { GridPlay } from "./grid/grid-play.ts";
import type { Modifier, RulesetInfo } from "./info.ts";
import { LanePlay } from "./lanes/lane-play.ts";
import { checkPlayable, mirrorNote, roundGridNotes, roundLaneNotes } from "./notes.ts";
import { infoOf, modifiersFor, resolveRuleset } from "./rulesets.ts";
import type { Judge, PlayOptions } from "./types.ts";

/** A play that is ready for its first input, and the terms on which it is played. */
export interface Setup extends Pick<Judge, "ruleset" | "options" | "multiplier" | "rate"> {
  play: GridPlay | LanePlay;
}

/** Checks a chart and the options for playing it. */
export function setUp(song: Song, chart: Chart, given: PlayOptions = {}): Setup {
  checkPlayable(chart);
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw unexpected("an object", given, "options", "invalid-option");
  }
  const touch = given.touch ?? false;
  if (typeof touch !== "boolean") {
    throw unexpected("true or false", touch, "touch", "invalid-option");
  }
  const rules = resolveRuleset(chart, given.ruleset, given.revision);
  const ruleset = infoOf(rules);
  const chosen = chooseModifiers(chart, ruleset, given);
  const modifiers = chosen.map(({ name }) => name);
  const multiplier = chosen.reduce((product, modifier) => product * modifier.multiplier, 1);
  const options = {
    ruleset: given.ruleset ?? ruleset.name,
    revision: ruleset.revision,
    modifiers,
    rate: chooseRate(ruleset, given),
    touch,
  };
  const rate = chosen.reduce((product, modifier) => product * modifier.rate, options.rate);
  const terms = { ruleset, options, multiplier, rate };

  // `resolveRuleset` has made sure that the chart is of the ruleset's field.
  if ("forChart" in rules) {
    const lanes = chart as LaneChart;
    let notes = roundLaneNotes(lanes);
    if (modifiers.includes("mirror")) notes = notes.map((note) => mirrorNote(note, lanes.lanes));
    return { ...terms, play: new LanePlay(rules, { ...lanes, notes }, rate) };
  }
  const notes = roundGridNotes(song, chart as GridChart);
  const play = new GridPlay(rules, rules.rules({ modifiers, multiplier, touch }), notes);
  return { ...terms, play };
}

/** The wanted rate, rounded to the thousandths that a replay stores. */
function chooseRate({ name, rates }: RulesetInfo, options: PlayOptions): number {
  const rate = options.rate ?? 1;
  if (typeof rate === "number" && rate >= rates.min && rate <= rates.max) {
    return Math.round(rate * 1000) / 1000;
  }
  const expected =
    rates.min < rates.max
      ? `a rate from ${rates.min} to ${rates.max}`
      : `a rate of 1 under ${name}, as only lane charts have others`;
  throw unexpected(expected, rate, "rate", "invalid-option");
}

/** The wanted modifiers, each once, in the ruleset's order. */
function chooseModifiers(chart: Chart, info: RulesetInfo, options: PlayOptions): Modifier[] {
  const wanted = options.modifiers ?? [];
  if (!Array.isArray(wanted)) throw unexpected("an array", wanted, "modifiers", "invalid-option");
  if (wanted.length === 0) return [];

  const known = info.modifiers.map(({ name }) => name);
  for (const [index, name] of wanted.entries()) {
    if (known.includes(name)) continue;
    const expected = known.length ? `one of ${known.join(", ")}` : `no modifier for ${info.name}`;
    throw unexpected(expected, name, `modifiers[${index}]`, "invalid-option");
  }
  const chosen = modifiersFor(chart, info).filter(({ name }) => wanted.includes(name));
  if (chosen.length < new Set(wanted).size) {
    const message =
      'Expected a chart with click notes for "clicks", got one with none; "clicky" suits any chart';
    throw new ChartError("invalid-option", message, "modifiers");
  }
  for (const { name, conflicts } of chosen) {
    const rival = conflicts.find((other) => wanted.includes(other));
    if (!rival) continue;
    const message = `Expected only one of "${name}" and "${rival}", got both`;
    throw new ChartError("invalid-option", message, "modifiers");
  }
  return chosen;
}
