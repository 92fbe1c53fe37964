import type { Judge } from "@rhythmkit/judge-core";
import { rulesetOf } from "./choice.ts";

/** What sets a play apart from an ordinary one under its ruleset, whatever its modifiers. */
export function caveatsOf({ ruleset, options }: Judge): string[] {
  const caveats: string[] = [];
  if (options.touch && ruleset.usesTouch) caveats.push("larger touch zone");
  if (ruleset.revision < rulesetOf(ruleset.name).revision) caveats.push("earlier rules");
  return caveats;
}

/** A play's modifiers and rate. */
export function modifiersOf({ ruleset, options }: Judge): string[] {
  const chosen = ruleset.modifiers.filter(({ name }) => options.modifiers.includes(name));
  const labels = chosen.map(({ label }) => label);
  return options.rate === 1 ? labels : [...labels, `${options.rate}×`];
}
