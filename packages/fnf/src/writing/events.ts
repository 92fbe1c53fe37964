import { sortByTime } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import type { FnfEvent } from "../extra.ts";
import { toMs } from "./notes.ts";

/** Psych's list, `[ms, [[name, value, value], …]]`, with one entry for each time. */
export function writeEvents(events: FnfEvent[], losses: Diagnostics): [number, unknown[][]][] {
  const byTime = new Map<number, unknown[][]>();
  const toText = (value: unknown) => {
    if (typeof value !== "object") return String(value);
    if (value === null) return "";
    const message =
      "V-Slice events were written with their values as JSON text; no section-based engine runs them";
    losses.add("events-as-text", message);
    return JSON.stringify(value);
  };
  for (const { time, name, values } of sortByTime([...events])) {
    const [first = "", second = "", ...rest] = values;
    const commands = byTime.get(toMs(time)) ?? [];
    commands.push([name, toText(first), toText(second), ...rest]);
    byTime.set(toMs(time), commands);
  }
  return [...byTime];
}
