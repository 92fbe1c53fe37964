import { type Chart, ChartError, type Song } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { GridPlay } from "./grid/grid-play.ts";
import type { GridRuleset } from "./grid/rules.ts";
import { LanePlay } from "./lanes/lane-play.ts";
import type { Ruleset } from "./lanes/ruleset.ts";
import { checkPlayable, roundGridNotes, roundLaneNotes } from "./notes.ts";
import { availableModifiers, infoOf, resolveRuleset } from "./rulesets.ts";
import type { Judge, Modifier, PlayOptions, RulesetInfo } from "./types.ts";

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
  const rules = resolveRuleset(chart, given.ruleset);
  const ruleset = infoOf(rules);
  const chosen = chooseModifiers(chart, ruleset, given);
  const modifiers = chosen.map(({ name }) => name);
  const multiplier = chosen.reduce((product, modifier) => product * modifier.multiplier, 1);
  const rate = chosen.reduce((product, modifier) => product * modifier.rate, 1);

  const grid = rules as GridRuleset;
  const play =
    chart.field === "grid"
      ? new GridPlay(
          grid,
          grid.rules({ modifiers, multiplier, touch }),
          roundGridNotes(song, chart),
        )
      : new LanePlay(rules as Ruleset, roundLaneNotes(chart), chart.lanes);
  const options = { ruleset: given.ruleset ?? ruleset.name, modifiers, touch };
  return { play, ruleset, options, multiplier, rate };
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
  const chosen = availableModifiers(chart, options.ruleset).filter(({ name }) =>
    wanted.includes(name),
  );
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
