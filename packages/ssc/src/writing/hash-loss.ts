import type { LaneChart, Timeline, Timing } from "@rhythmkit/chart";
import { describeValue, editMapping, type Losses } from "@rhythmkit/chart/format";
import { hashedTempos } from "../derived.ts";
import { textOf } from "../document.ts";
import { splitEntries, toNumber } from "../lists.ts";
import { toBeat, toTick } from "../ticks.ts";
import type { Layout } from "./layout.ts";
import { chartExtra } from "./remembered.ts";

/** Reports each chart of a simfile whose GrooveStats hash the writing changes. */
export function reportChangedHashes(
  layouts: Map<LaneChart, Layout>,
  timelineOf: (timing: Timing) => Timeline,
  losses: Losses,
): void {
  const written = new Map([...new Set(layouts.values())].map((each) => [each, temposOf(each)]));
  const modelled = new Map<Timing, string>();
  for (const [chart, layout] of layouts) {
    const { timing } = chart;
    const { rate, isRetimed, isMirrored } = editMapping(chart);
    // These edits make another chart, whose hash is meant to be another.
    if (!timing || rate !== 1 || isRetimed || isMirrored) continue;
    if (!modelled.has(timing)) modelled.set(timing, hashedTempos(timing.tempos));
    const { asRead } = chartExtra(chart);
    const keepsTempos = written.get(layout) === (asRead?.hashedTempos ?? modelled.get(timing));
    if (keepsTempos && !asRead?.isRespelled && keepsRows(chart, layout, timelineOf(timing)))
      continue;
    const message = "A chart's GrooveStats hash changes, which cuts it off from its leaderboard";
    losses.addAs("detail", "hash-changed", message, `chart ${describeValue(chart.name)}`);
  }
}

function temposOf({ tags }: Layout): string {
  const entries = splitEntries(textOf(tags, "BPMS"));
  return hashedTempos(entries.map(([beat, bpm]) => ({ beat: toNumber(beat), bpm: toNumber(bpm) })));
}

/** Whether every note is on its old row, and every fake is one for its old reason. */
function keepsRows(chart: LaneChart, { placements, timeline }: Layout, source: Timeline): boolean {
  const isAt = (tick: number, beat?: number) => beat === undefined || tick === toTick(beat);
  return (placements.get(chart)?.notes ?? []).every(({ note, head, tail }) => {
    if (!isAt(head.tick, note.beat) || (tail && !isAt(tail.tick, note.endBeat))) return false;
    const beat = toBeat(head.tick);
    return note.kind !== "fake" || timeline.isFake(beat) === source.isFake(beat);
  });
}
