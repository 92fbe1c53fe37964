import type { LaneNote, Timing } from "@rhythmkit/chart";
import { toTick } from "./ticks.ts";

/** The slowest and the fastest tempo. */
export function tempoRange({ tempos }: Timing): [number, number] {
  let slowest = Infinity;
  let fastest = 0;
  for (const { bpm } of tempos) {
    slowest = Math.min(slowest, bpm);
    fastest = Math.max(fastest, bpm);
  }
  return [slowest, fastest];
}

/** A whole number that changes when a note is added, removed, moved in time or made longer. */
export function notesChecksum(notes: readonly LaneNote[]): number {
  let sum = 1;
  for (const { beat = -1, endBeat = 0 } of notes) sum += 1 + toTick(beat + endBeat);
  return sum;
}

const threeDecimals = (value: number) => (Math.floor(value * 1000 + 0.5) / 1000).toFixed(3);

/** Tempos as the GrooveStats hash spells them. */
export function hashedTempos(tempos: Timing["tempos"]): string {
  return tempos.map(({ beat, bpm }) => `${threeDecimals(beat)}=${threeDecimals(bpm)}`).join(",");
}

/** Whether `hashedTempos` would give the same for both. */
export function hashAlike(a: Timing["tempos"], b: Timing["tempos"]): boolean {
  const same = (x: number, y = Number.NaN) => x === y || threeDecimals(x) === threeDecimals(y);
  return (
    a.length === b.length &&
    a.every(({ beat, bpm }, i) => same(beat, b[i]?.beat) && same(bpm, b[i]?.bpm))
  );
}
