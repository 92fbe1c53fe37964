import type { KeptTag } from "../extra.ts";
import { replaceReturns } from "../tokens.ts";
import type { Context } from "./context.ts";

const DEFAULT_VALUES = new Map([
  ["SELECTABLE", /^YES$/],
  ["TICKCOUNTS", /^[0.]+=4$/],
  ["COMBOS", /^[0.]+=1$/],
  ["LABELS", /^[0.]+=Song Start$/],
  ["RADARVALUES", /^[0.,]+$/],
]);

/** The tags to remember: those that say something which the model does not. */
export function keepTags(context: Context, modelled: ReadonlySet<string>): KeptTag[] {
  const kept: KeptTag[] = [];
  for (const { name, values } of context.tags) {
    if (modelled.has(name)) continue;
    const text = values[0]?.trim() ?? "";
    // A blank tag still counts when it takes back an earlier one.
    const isNeedless = values.length < 2 && (text === "" || DEFAULT_VALUES.get(name)?.test(text));
    if (isNeedless && context.all(name).length === 1) continue;
    kept.push([name, ...values.map((value) => replaceReturns(value, "").trim())]);
  }
  return kept;
}

export const keeps = (tags: KeptTag[], wanted: string) => tags.some(([name]) => name === wanted);
