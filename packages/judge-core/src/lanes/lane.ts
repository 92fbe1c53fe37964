import { Head } from "./head.ts";
import type { Mine } from "./mine.ts";
import { Queue } from "./queue.ts";
import type { KeyTails } from "./released-tail.ts";
import type { LaneRules } from "./rules.ts";

/** What a key can strike. */
export type LaneTarget = Head | Mine;

/** Milliseconds within which a further press on a stack is a second finger, not a new stroke. */
const SECOND_FINGER = 30;

/** One key and all that comes at it. */
export class Lane {
  isDown = false;
  readonly tails: KeyTails = { held: [], loose: undefined };
  private readonly plain = new Queue<Head>();
  private readonly others = new Queue<Head>();
  private readonly lifts = new Queue<Head>();
  private readonly mines = new Queue<Mine>();
  /** While notes are added: those at the latest time, which the next later note locks. */
  private unlocked: Head[] = [];
  /** The presses that the last stack could still have taken, one for each further note. */
  private spare = { presses: 0, time: 0, until: 0 };

  constructor(private readonly rules: LaneRules) {}

  /** Targets must come in time order. */
  add(target: LaneTarget): void {
    if (!(target instanceof Head)) {
      if (!this.rules.mines.areIgnored) this.mines.add(target);
    } else if (target.note.kind === "lift") {
      this.lifts.add(target);
    } else {
      (isPlain(target.note) ? this.plain : this.others).add(target);
      if (this.rules.locksNotes) this.lockEarlier(target);
    }
  }

  private lockEarlier(head: Head): void {
    if (this.unlocked[0]?.time !== head.time) {
      for (const earlier of this.unlocked) earlier.lockedAt = head.time;
      this.unlocked = [];
    }
    this.unlocked.push(head);
  }

  press(now: number): void {
    const { rules } = this;
    this.isDown = true;
    if (rules.mines.firesWhenNear && this.mines.pick(now, true)) {
      for (const mine of this.mines.openBetween(-Infinity, Infinity, now)) mine.strike(now);
    }
    const target = this.pick(now);
    if (this.isSecondFinger(target, now)) this.spare.presses--;
    else if (target instanceof Head) this.strike(target, now);
    else target?.strike(now);
    this.tails.loose?.press(now);
  }

  release(now: number): void {
    const { tails } = this;
    this.isDown = false;
    this.lifts.pick(now, this.rules.picksEarliest)?.strike(now);
    for (const tail of tails.held) tail.release(now);
    tails.held = [];
  }

  private isSecondFinger(target: LaneTarget | undefined, now: number): boolean {
    const { presses, time, until } = this.spare;
    if (presses === 0 || now > until) return false;
    return !target || Math.abs(now - time) <= Math.abs(now - target.time);
  }

  private pick(now: number): LaneTarget | undefined {
    const { picksEarliest } = this.rules;
    const away = ({ time }: LaneTarget) => (picksEarliest ? 0 : Math.abs(time - now));
    const plain = this.plain.pick(now, picksEarliest);
    const other = this.others.pick(now, picksEarliest);
    const mine = this.mines.pick(now, picksEarliest);

    let note = plain ?? other;
    if (plain && other) {
      const lead =
        away(plain) - away(other) || plain.time - other.time || plain.order - other.order;
      if (lead > 0) note = other;
    }
    return mine && (!note || away(mine) < away(note)) ? mine : note;
  }

  private strike(head: Head, now: number): void {
    const isHit = head.time - now <= head.window;
    if (isHit && this.rules.locksNotes) this.missBefore(head.time, now);
    head.strike(now);
    if (!this.rules.joinsStacks) return;
    const stacked = this.openBetween(head.time, head.time, now);
    for (const other of stacked) other.strike(now);
    this.spare = { presses: stacked.length, time: head.time, until: now + SECOND_FINGER };
  }

  private missBefore(time: number, now: number): void {
    const missLoose = () => {
      const { loose } = this.tails;
      if (loose && loose.head.end < time) loose.miss(now);
    };
    missLoose();
    for (const earlier of this.openBetween(-Infinity, time - 1, now)) {
      earlier.miss(now);
      missLoose();
    }
  }

  private openBetween(from: number, to: number, now: number): Head[] {
    return [this.plain, this.others].flatMap((queue) => queue.openBetween(from, to, now));
  }
}

/** Whether a note has the windows of plain taps. */
export function isPlain({ kind, flick }: Head["note"]): boolean {
  return kind === "tap" && !flick;
}
