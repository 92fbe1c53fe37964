import type { Chart, Song } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { createJudge, type PlayOptions, playHash, type Ruleset } from "@rhythmkit/judge-core";
import { PROTOCOL_LIMITS } from "./protocol/limits.ts";
import { fitText } from "./protocol/parse.ts";
import type { ChartPick } from "./protocol/types.ts";

/** Real seconds allowed for whatever a game shows before song time 0, or before an earlier note. */
const LEAD_IN = 5;

/**
 * Describes a chart and its rules for `match.pick`. `touch` is each player's own.
 * @throws ChartError for a malformed chart or option, or a play of more than an hour.
 */
export function pickChart(song: Song, chart: Chart, options?: PlayOptions): ChartPick {
  const judge = createJudge(song, chart, options);
  const { revision, modifiers, rate } = judge.options;
  const start = Math.min(chart.notes[0]?.time ?? 0, 0);
  const seconds = Math.ceil((Math.max(judge.endTime, start) - start) / judge.rate + LEAD_IN);
  const { roundSeconds, textLength } = PROTOCOL_LIMITS;
  if (seconds > roundSeconds) {
    const expected = `a match of at most ${roundSeconds} seconds`;
    throw unexpected(expected, seconds, undefined, "limit-exceeded");
  }
  return {
    playHash: playHash(song, chart),
    title: fitText(song.title, textLength),
    artist: fitText(song.artist, textLength),
    chartName: fitText(chart.name, textLength),
    rules: { ruleset: judge.ruleset.name, revision, modifiers, rate },
    seconds,
  };
}

/** The judge's options for one play of a pick. `rulesets` are a game's own, which go by name. */
export function rulesOf(
  { rules }: ChartPick,
  touch: boolean,
  rulesets: readonly Ruleset[] = [],
): PlayOptions {
  const own = rulesets.find(
    ({ name, revision }) => name === rules.ruleset && revision === rules.revision,
  );
  return { ...rules, ruleset: own ?? rules.ruleset, touch };
}
