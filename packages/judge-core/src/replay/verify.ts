import {
  type Bytes,
  type Chart,
  ChartError,
  type ChartErrorCode,
  type Song,
} from "@rhythmkit/chart";
import { describeValue, unexpected } from "@rhythmkit/chart/format";
import { playHash } from "../hash.ts";
import type { Ruleset } from "../lanes/ruleset.ts";
import type { Result } from "../result.ts";
import { checkCustom, revisionsOf } from "../rulesets.ts";
import { setUp } from "../setup.ts";
import { playThrough } from "../simulate.ts";
import { inputLimit, openReplay, type SealedReplay } from "./file.ts";
import type { RefusalCode, Replay, Verification, VerifyReplayOptions } from "./types.ts";

/** Any other error that a file causes means that it is damaged. */
const REFUSALS: Partial<Record<ChartErrorCode, RefusalCode>> = {
  "limit-exceeded": "too-large",
  "unsupported-version": "newer-version",
  "invalid-option": "invalid-options",
  "wrong-field": "invalid-options",
};

/** A chart, and the song that it belongs to. */
interface Played {
  song: Song;
  chart: Chart;
}

/** A verdict of `valid: false`. */
export type Refusal = Extract<Verification, { valid: false }>;

/** A verdict of `valid: true`. */
export type Acceptance = Extract<Verification, { valid: true }>;

const refuse = (code: RefusalCode, reason: string): Refusal => ({ valid: false, code, reason });

/**
 * Judges a replay's inputs again, and accepts it only if they give the result that it claims. That
 * does not prove that a person played them.
 * @throws ChartError for a malformed chart or option, and never for anything in `bytes`.
 */
export function verifyReplay(
  song: Song,
  chart: Chart,
  bytes: Bytes,
  options?: VerifyReplayOptions,
): Verification {
  const hash = playHash(song, chart);
  return verifyWith(bytes, options, (replay, custom) =>
    replay.header.playHash === hash
      ? judgeAgain({ song, chart }, replay, custom)
      : refuse("other-chart", "The replay was played on another chart, or another version of it"),
  );
}

/** Opens a replay for `decide`. The verifier's faults are thrown, and the file's are refusals. */
export function verifyWith<Verdict>(
  bytes: Bytes,
  options: VerifyReplayOptions | undefined,
  decide: (replay: SealedReplay, custom: Ruleset[]) => Verdict,
): Verdict | Refusal {
  const maxInputs = inputLimit(options);
  const custom = options?.rulesets ?? [];
  if (!Array.isArray(custom)) throw unexpected("an array", custom, "rulesets", "invalid-option");
  for (const [index, ruleset] of custom.entries()) checkCustom(ruleset, `rulesets[${index}]`);
  try {
    return decide(openReplay(bytes, maxInputs), custom);
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    return refuse(REFUSALS[error.code] ?? "damaged", error.message);
  }
}

/** Judges a replay on the chart that it names. */
export function judgeAgain(
  { song, chart }: Played,
  { header, unpack }: SealedReplay,
  custom: Ruleset[],
): Verification {
  const { ruleset: name, revision, modifiers, rate, touch } = header;
  const builtIn = revisionsOf(name).map(({ info }) => info);
  const candidates = builtIn.length > 0 ? builtIn : custom.filter((each) => each.name === name);
  const played = `The replay was played under the ruleset ${describeValue(name)}`;
  if (candidates.length === 0) {
    return refuse("unknown-ruleset", `${played}, which is neither built in nor among those given`);
  }
  const match = candidates.find((each) => each.revision === revision);
  if (!match) {
    const known = candidates.map((each) => each.revision).join(" or ");
    return refuse("other-revision", `${played} at revision ${revision}, and this is ${known}`);
  }

  const ruleset = builtIn.length > 0 ? name : (match as Ruleset);
  const { play, options } = setUp(song, chart, { ruleset, revision, modifiers, rate, touch });
  const inputs = unpack();
  const result = playThrough(play, inputs);
  const difference = findDifference(header.claimed, result);
  return difference
    ? refuse("result-differs", difference)
    : { valid: true, result, options, inputs };
}

function findDifference(claimed: Replay["claimed"], result: Result): string | undefined {
  const differs = (what: string, claim: unknown, truth: unknown) =>
    `The replay claims ${describeValue(claim)} for ${what}, but its inputs give ${describeValue(truth)}`;
  for (const key of ["score", "accuracy", "rank", "maxCombo", "failed"] as const) {
    if (claimed[key] !== result[key]) return differs(key, claimed[key], result[key]);
  }
  const claims = new Map(Object.entries(claimed.counts));
  const truths = new Map(Object.entries(result.counts));
  for (const grade of [...truths.keys(), ...claims.keys()]) {
    if (claims.get(grade) === truths.get(grade)) continue;
    return differs(`the count of ${describeValue(grade)}`, claims.get(grade), truths.get(grade));
  }
  return undefined;
}
