import { lastIndexAtMost, type Timing } from "@rhythmkit/chart";
import { tidy } from "@rhythmkit/chart/format";
import { byBeat, onTicks, TICKS_PER_BEAT, toBeat, toTick } from "../ticks.ts";

/** Beats of drawn distance that nobody would miss. */
const UNSEEN = 0.02;

/**
 * Moves changes of scroll ratio to their ticks. Where that would show, as in a burst that is shorter
 * than a tick, the tick's own ratio makes up the distance, so that notes are drawn as far apart.
 */
export function scrollsOnTicks(scrolls: Timing["scrolls"]) {
  const owed = new Map<number, number>();
  let before = 1;
  for (const { beat, ratio } of scrolls.toSorted(byBeat)) {
    const movedBy = toBeat(toTick(beat)) - beat;
    const tick = Math.floor(beat * TICKS_PER_BEAT);
    owed.set(tick, (owed.get(tick) ?? 0) + movedBy * (ratio - before));
    before = ratio;
  }

  const snapped = onTicks(scrolls.map((scroll) => ({ ...scroll })));
  const ratioAt = (tick: number) =>
    snapped[lastIndexAtMost(snapped, tick, ({ beat }) => toTick(beat))]?.ratio ?? 1;
  const madeUp = [...owed]
    .filter(([, distance]) => Math.abs(distance) > UNSEEN)
    .flatMap(([tick, distance]) => [
      { beat: toBeat(tick), ratio: tidy(ratioAt(tick) + distance * TICKS_PER_BEAT) },
      { beat: toBeat(tick + 1), ratio: ratioAt(tick + 1) },
    ]);
  return { scrolls: onTicks([...snapped, ...madeUp]), evenedTicks: madeUp.length / 2 };
}
