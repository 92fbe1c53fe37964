/** The game keeps every position as a whole number of ticks. */
export const TICKS_PER_BEAT = 48;
/** A measure of rows is four beats, whatever the time signature. */
export const TICKS_PER_MEASURE = 192;
/** In an `.sm`, a faster tempo is a warp. */
export const FASTEST_BPM = 9_999_999;

/** Rounds as the game does: a tie goes to the even tick. */
export function nearestTick(ticks: number): number {
  const tick = Math.round(ticks);
  return tick - ticks === 0.5 && tick % 2 !== 0 ? tick - 1 : tick;
}

export const toTick = (beat: number) => nearestTick(beat * TICKS_PER_BEAT);
export const toBeat = (tick: number) => tick / TICKS_PER_BEAT;
export const snapBeat = (beat: number) => toBeat(toTick(beat));
export const byBeat = (a: { beat: number }, b: { beat: number }) => a.beat - b.beat;

/**
 * Moves entries to their ticks and sorts them. On one tick, the later entry wins. It changes the
 * entries, so they must be the caller's own.
 */
export function onTicks<Entry extends { beat: number }>(entries: Entry[]): Entry[] {
  let previous = -Infinity;
  let isRising = true;
  for (const entry of entries) {
    const beat = snapBeat(entry.beat);
    isRising &&= beat > previous;
    entry.beat = previous = beat;
  }
  if (isRising) return entries;
  return entries.sort(byBeat).filter(({ beat }, i) => beat !== entries[i + 1]?.beat);
}

/** The same for warps and fake segments, whose lengths are whole ticks too. */
export function spansOnTicks(spans: { beat: number; beats: number }[]) {
  for (const span of spans) span.beats = snapBeat(span.beats);
  return onTicks(spans.filter(({ beats }) => beats > 0));
}
