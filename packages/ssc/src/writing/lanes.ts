import type { LaneNote } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import { byInstant, type Instant, type Instants } from "./instants.ts";

/** A note with its rows. */
export interface Placed {
  note: LaneNote;
  head: Instant;
  tail?: Instant | undefined;
  /** Set in place of `tail` when the hold must end on the tick before this instant. */
  cutBy?: Instant;
}

/** How long before the next note a touching hold is made to end, at best and at most. */
const TAIL_GAP = 0.0005;
const MAX_TAIL_MOVE = 0.00098;
const MIN_GAP = 0.00001;

const PRIORITY = { fake: 0, mine: 1, lift: 2, tap: 3, roll: 4, hold: 4 };

export const placeOf = ({ time, lane }: LaneNote) => `${time.toFixed(3)} s, lane ${lane}`;

/** Leaves at most one thing in each cell: a lane cannot hold two notes, or a note within a hold. */
export function untangleLanes(placed: Placed[], instants: Instants, losses: Diagnostics): Placed[] {
  const kept: Placed[] = [];
  const latest: number[] = [];
  for (const next of placed.sort((a, b) => byInstant(a.head, b.head))) {
    const { lane, kind = "tap" } = next.note;
    const index = latest[lane] ?? -1;
    const previous = kept[index];
    if (previous?.head === next.head) {
      const message = "A note was dropped because another has the same lane and time";
      losses.add("notes-collide", message, placeOf(next.note));
      if (PRIORITY[kind] > PRIORITY[previous.note.kind ?? "tap"]) kept[index] = next;
      continue;
    }
    if (previous?.tail && byInstant(previous.tail, next.head) >= 0)
      endBefore(previous, next.head, instants);
    latest[lane] = kept.length;
    kept.push(next);
  }
  return kept;
}

/** A hold that only touches the next note ends a hair earlier. One that overlaps it is cut. */
function endBefore(hold: Placed, next: Instant, instants: Instants): void {
  const end = hold.note.time + hold.note.duration;
  const time = Math.max(next.time - TAIL_GAP, end - MAX_TAIL_MOVE);
  const fits = time < next.time - MIN_GAP && time > hold.head.time + MIN_GAP;
  hold.tail = fits ? instants.between(time) : undefined;
  if (!fits) hold.cutBy = next;
}
