import { NEVER, ORDER, type Task } from "../play/agenda.ts";
import { distance, type Point } from "../units.ts";
import type { GridPlay } from "./grid-play.ts";
import type { Target } from "./target.ts";

/** The running holds of one place and size, which the cursor enters and leaves together. */
interface Spot extends Point {
  reach: number;
  isInside: boolean;
  holds: Target[];
}

/** Wakes a hold only when the cursor comes to rest on the other side of its edge. */
export class HoldWatch implements Task {
  due = NEVER;
  readonly order = ORDER.beforeNotes;
  private readonly spots = new Map<string, Spot>();

  constructor(private readonly play: GridPlay) {}

  /** Starts to watch a hold. The cursor must not have moved since the hold's time. */
  add(hold: Target): void {
    const { x, y } = hold.note;
    const reach = this.play.rules.holdReach(hold.note);
    const key = `${x},${y},${reach}`;
    const spot = this.spots.get(key);
    if (spot) {
      spot.holds.push(hold);
      return;
    }
    const isInside = distance(hold.note, this.play.cursor) <= reach;
    this.spots.set(key, { x, y, reach, isInside, holds: [hold] });
  }

  /** Call it after every move. */
  moved(now: number): void {
    if (this.spots.size === 0 || this.due === now) return;
    for (const [key, spot] of this.spots) {
      while (spot.holds.at(-1)?.phase === "done") spot.holds.pop();
      if (spot.holds.length === 0) this.spots.delete(key);
      else if (this.hasCrossed(spot)) this.play.agenda.schedule(this, now);
    }
  }

  wake(now: number): void {
    for (const spot of this.spots.values()) {
      if (!this.hasCrossed(spot)) continue;
      this.play.journal.keep(spot);
      spot.isInside = !spot.isInside;
      spot.holds = spot.holds.filter((hold) => hold.phase !== "done");
      for (const hold of spot.holds) this.play.agenda.schedule(hold, now);
    }
  }

  private hasCrossed(spot: Spot): boolean {
    return distance(spot, this.play.cursor) <= spot.reach !== spot.isInside;
  }
}
