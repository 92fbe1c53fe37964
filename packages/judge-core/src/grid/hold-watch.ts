import type { GridNote } from "@rhythmkit/chart";
import { NEVER, ORDER, type Task } from "../play/agenda.ts";
import type { Play } from "../play/play.ts";
import { length, type Point, STEPS_PER_CELL } from "../units.ts";
import type { GridRules } from "./rules.ts";

/** A note that counts its time inside whenever it is woken. */
interface Hold extends Task {
  readonly note: GridNote;
}

/** Some running holds: the box around their centres, and the edges that are crossed first. */
interface Group {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The shortest reach among those that the cursor is inside. */
  leftAt: number;
  /** The longest reach among those that it is outside. */
  enteredAt: number;
}

function merge(a: Group | undefined, b: Group | undefined): Group | undefined {
  if (!a || !b) return a ?? b;
  return {
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
    leftAt: Math.min(a.leftAt, b.leftAt),
    enteredAt: Math.max(a.enteredAt, b.enteredAt),
  };
}

/** False if the cursor has changed sides for none of them. For a single hold it is exact. */
function mayHaveCrossed(group: Group | undefined, { x, y }: Point): boolean {
  if (!group) return false;
  const { left, right, top, bottom } = group;
  const furthest = length(Math.max(x - left, right - x), Math.max(y - top, bottom - y));
  const nearest = length(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
  return furthest > group.leftAt || nearest <= group.enteredAt;
}

/** Sorts places so that neighbours stay together: by the axis that differs in the higher bit. */
function inZOrder(a: Point, b: Point): number {
  const sharedBits = (p: number, q: number) =>
    Math.clz32((p * STEPS_PER_CELL) ^ (q * STEPS_PER_CELL));
  return sharedBits(a.x, b.x) <= sharedBits(a.y, b.y) ? a.x - b.x : a.y - b.y;
}

/**
 * Wakes a hold only when the cursor comes to rest on the other side of its edge. Holds are grouped
 * by place, so a move does not have to look at each, however many run at once.
 */
export class HoldWatch implements Task {
  due = NEVER;
  readonly order = ORDER.beforeNotes;
  private readonly holds: Hold[];
  /** A tree: node `n` merges `2n` and `2n + 1`. The root is 1, and the second half is the holds. */
  private readonly groups: (Group | undefined)[];
  /** Each hold's node, by the index of its note. */
  private readonly leaves: Uint32Array;

  constructor(
    private readonly play: Play & { rules: GridRules },
    holds: Hold[],
  ) {
    this.holds = holds.sort((a, b) => inZOrder(a.note, b.note));
    this.groups = new Array(2 * holds.length).fill(undefined);
    this.leaves = new Uint32Array(play.notes.length);
    for (const [index, { order }] of holds.entries()) this.leaves[order] = holds.length + index;
  }

  /** Watches a running hold for the cursor to leave it, or to enter it. */
  follow({ note, order }: Hold, isInside: boolean): void {
    const { x, y } = note;
    const reach = this.play.rules.holdReach(note);
    const leftAt = isInside ? reach : Number.POSITIVE_INFINITY;
    const enteredAt = isInside ? Number.NEGATIVE_INFINITY : reach;
    this.replace(order, { left: x, right: x, top: y, bottom: y, leftAt, enteredAt });
  }

  forget({ order }: Hold): void {
    this.replace(order, undefined);
  }

  /** Call it after every move. */
  moved(now: number): void {
    if (mayHaveCrossed(this.groups[1], this.play.cursor)) this.play.agenda.schedule(this, now);
  }

  wake(now: number): void {
    this.wakeCrossed(1, now);
  }

  private wakeCrossed(node: number, now: number): void {
    const { holds, play } = this;
    if (!mayHaveCrossed(this.groups[node], play.cursor)) return;
    if (node >= holds.length) {
      play.agenda.schedule(holds[node - holds.length] as Hold, now);
    } else {
      this.wakeCrossed(2 * node, now);
      this.wakeCrossed(2 * node + 1, now);
    }
  }

  private replace(note: number, group: Group | undefined): void {
    const leaf = this.leaves[note] as number;
    const before = this.groups[leaf];
    this.play.journal.onRollBack(() => this.store(leaf, before));
    this.store(leaf, group);
  }

  private store(leaf: number, group: Group | undefined): void {
    const { groups } = this;
    groups[leaf] = group;
    for (let node = leaf >> 1; node > 0; node >>= 1) {
      const before = groups[node];
      groups[node] = merge(groups[2 * node], groups[2 * node + 1]);
      if (isSame(groups[node], before)) return;
    }
  }
}

function isSame(a: Group | undefined, b: Group | undefined): boolean {
  if (!a || !b) return a === b;
  const sameBox =
    a.left === b.left && a.right === b.right && a.top === b.top && a.bottom === b.bottom;
  return sameBox && a.leftAt === b.leftAt && a.enteredAt === b.enteredAt;
}
