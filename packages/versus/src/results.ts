import { type Chart, ChartError, type Song } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import {
  createJudge,
  type Input,
  type PlayOptions,
  playHash,
  type Result,
  type Ruleset,
  simulate,
} from "@rhythmkit/judge-core";
import type { LiveRound } from "./client/live-round.ts";
import { rulesOf } from "./pick.ts";
import type { Claim } from "./protocol/types.ts";

/** One row of a round's table. Its `options` and `inputs` make the replay. */
export interface Placing {
  id: number;
  name: string;
  /** `unverified`: the inputs do not give what was claimed. `left`: the play was not finished. */
  verdict: "verified" | "unverified" | "left";
  /** From 1, and shared by equal scores. Only a verified play has one. */
  place?: number;
  /** What the inputs give over the whole chart, never what was claimed. Missing if the judge refuses them. */
  result?: Result;
  claim?: Claim;
  /** Played with touch, under rules that aim more kindly for it. */
  hadTouchZone: boolean;
  options: PlayOptions;
  inputs: Input[];
}

const ORDER = ["verified", "unverified", "left"];

/**
 * Judges every play of a complete round again from its inputs, and gives the table, best first.
 * That does not prove that a person made them.
 * @throws ChartError for another chart, unknown rules or an incomplete round; never for a rival's inputs.
 */
export function judgeRound(
  song: Song,
  chart: Chart,
  round: Pick<LiveRound, "view" | "isComplete" | "inputsOf">,
  rulesets?: readonly Ruleset[],
): Placing[] {
  const { pick, plays } = round.view;
  const hash = playHash(song, chart);
  if (hash !== pick.playHash)
    throw unexpected("the round's chart", hash, "chart", "invalid-option");
  if (!round.isComplete) {
    throw new ChartError("invalid-option", "Expected a complete round, got one under way", "round");
  }
  const { usesTouch } = createJudge(song, chart, rulesOf(pick, false, rulesets)).ruleset;

  const rows = plays.map(({ id, name, touch, end }): Placing => {
    const options = rulesOf(pick, touch, rulesets);
    const inputs = round.inputsOf(id, 0, end?.count);
    const result = unlessRefused(() => simulate(song, chart, inputs, options));
    const claim = end?.claim;
    const verdict = verdictOn(claim, result);
    return { id, name, verdict, result, claim, hadTouchZone: touch && usesTouch, options, inputs };
  });
  const scoreOf = ({ verdict, result }: Placing) =>
    verdict === "left" || !result ? -Number.MAX_VALUE : result.score;
  rows.sort(
    (a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || scoreOf(b) - scoreOf(a),
  );
  for (const row of rows) {
    if (row.verdict !== "verified") continue;
    row.place = 1 + rows.findIndex((other) => scoreOf(other) === scoreOf(row));
  }
  return rows;
}

function verdictOn(claim: Claim | undefined, result: Result | undefined): Placing["verdict"] {
  if (!claim) return "left";
  const figures = ["score", "accuracy", "maxCombo"] as const;
  return figures.every((name) => claim[name] === result?.[name]) ? "verified" : "unverified";
}

function unlessRefused(judge: () => Result): Result | undefined {
  try {
    return judge();
  } catch (error) {
    if (error instanceof ChartError) return undefined;
    throw error;
  }
}
