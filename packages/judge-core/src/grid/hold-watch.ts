import { NEVER, ORDER, type Task } from "../play/agenda.ts";
import { distance, type Point } from "../units.ts";
import type { GridPlay } from "./grid-play.ts";
import type { Target } from "./target.ts";

/** Far more than rounding can add to a distance. */
const CAUTION = 1e-6;

/** The running holds of one place and size, which the cursor enters and leaves together. */
interface Spot extends Point {
  reach: number;
  isInside: boolean;
  holds: Target[];
}

/** How far `point` is from changing sides. Below 0, it has. */
function clearance(spot: Spot, point: Point): number {
  return (spot.reach - distance(spot, point)) * (spot.isInside ? 1 : -1) - CAUTION;
}

/** Wakes a hold only when the cursor comes to rest on the other side of its edge. */
export class HoldWatch implements Task {
  due = NEVER;
  readonly order = ORDER.beforeNotes;
  private readonly spots = new Map<string, Spot>();
  /** A circle that no edge runs through. Moves inside it cost nothing, however many holds run. */
  private readonly calm = { x: 1, y: 1, radius: 0 };

  constructor(private readonly play: GridPlay) {}

  /** Starts to watch a hold. The cursor must not have moved since the hold's time. */
  add(hold: Target): void {
    const { x, y } = hold.note;
    const reach = this.play.rules.holdReach(hold.note);
    const key = `${x},${y},${reach}`;
    const isInside = distance(hold.note, this.play.cursor) <= reach;
    const spot = this.spots.get(key) ?? { x, y, reach, isInside, holds: [] };
    spot.holds.push(hold);
    this.spots.set(key, spot);
    this.calm.radius = Math.min(this.calm.radius, clearance(spot, this.calm));
  }

  /** Call it after every move. */
  moved(now: number): void {
    const { calm, spots } = this;
    const { cursor, agenda } = this.play;
    if (spots.size === 0 || this.due === now || distance(calm, cursor) < calm.radius) return;
    calm.x = cursor.x;
    calm.y = cursor.y;
    calm.radius = Number.POSITIVE_INFINITY;
    for (const [key, spot] of spots) {
      while (spot.holds.at(-1)?.phase === "done") spot.holds.pop();
      if (spot.holds.length === 0) spots.delete(key);
      else calm.radius = Math.min(calm.radius, clearance(spot, cursor));
    }
    if (calm.radius < 0) agenda.schedule(this, now);
  }

  wake(now: number): void {
    const { cursor, agenda, journal } = this.play;
    for (const spot of this.spots.values()) {
      const isInside = distance(spot, cursor) <= spot.reach;
      if (isInside === spot.isInside) continue;
      journal.keep(spot);
      spot.isInside = isInside;
      spot.holds = spot.holds.filter((hold) => hold.phase !== "done");
      for (const hold of spot.holds) agenda.schedule(hold, now);
    }
  }
}
