import type { RulesetName } from "../info.ts";
import type { Ruleset } from "../lanes/ruleset.ts";
import type { Result } from "../result.ts";
import type { Input, PlayOptions } from "../types.ts";

/** A replay's contents. Nothing in it is to be trusted until `verifyReplay` accepts it. */
export interface Replay {
  /** Of the file's layout. */
  version: number;
  playHash: string;
  ruleset: RulesetName;
  revision: number;
  modifiers: string[];
  /** The `rate` option. It is 1 on a grid, where modifiers change the speed. */
  rate?: number;
  touch: boolean;
  /** In time order. Feed them to a `Judge` to watch the play. */
  inputs: Input[];
  /** The result that the file says these inputs give. */
  claimed: Omit<Result, "judgements" | "exScore">;
}

/** All that a replay says before its inputs. */
export interface ReplayHeader extends Omit<Required<Replay>, "inputs"> {
  inputCount: number;
}

/** Options of `decodeReplay` and `readReplayHeader`. */
export interface DecodeReplayOptions {
  /** The most inputs to accept. Defaults to 4,000,000, over an hour at 1,000 Hz. */
  maxInputs?: number;
}

/** Options of `verifyReplay`. */
export interface VerifyReplayOptions extends DecodeReplayOptions {
  /** Custom rulesets to accept besides the built-in ones. */
  rulesets?: Ruleset[];
}

/** Why a replay was refused. */
export type RefusalCode =
  | "damaged"
  | "too-large"
  | "newer-version"
  | "other-chart"
  | "unknown-ruleset"
  | "other-revision"
  | "invalid-options"
  | "result-differs";

/** The verdict on a replay. `options` and `inputs` are what a viewer needs to play it again. */
export type Verification =
  | {
      valid: true;
      result: Result;
      options: Required<PlayOptions>;
      inputs: Input[];
      code?: undefined;
      reason?: undefined;
    }
  | {
      valid: false;
      code: RefusalCode;
      /** One sentence for a person. */
      reason: string;
      result?: undefined;
      options?: undefined;
      inputs?: undefined;
    };
