import { NEVER, type Task } from "../play/agenda.ts";
import type { Head, Tail } from "./head.ts";
import type { HoldKeys } from "./hold-keys.ts";
import type { LaneContext } from "./rules.ts";

/** A tail that only has to be kept alive to its end, and needs no release. */
export class HeldTail implements Tail, Task {
  due = NEVER;
  phase: "holding" | "dropped" | "done" = "holding";
  readonly order: number;
  readonly closes: number;

  constructor(
    private readonly play: LaneContext,
    private readonly head: Head,
    private readonly keys: HoldKeys,
  ) {
    this.order = head.order;
    this.closes = head.end;
  }

  headHit(grade: string, now: number): void {
    const { play, head } = this;
    play.agenda.schedule(this, Math.max(head.end, now));
    this.keys.of(head.note).add(this);
    play.announce?.({ type: "hold-start", note: this.order, grade }, now);
  }

  headMissed(now: number, announceMiss: () => void): void {
    const { rules, tally } = this.play;
    if (rules.holds.missed) tally.add(this.order, rules.holds.missed, now);
    announceMiss();
  }

  /** Ends a running hold whose key went up at `since` and stayed up, unless it was safe by then. */
  letGo(since: number, now: number): void {
    const { rules, agenda } = this.play;
    const { time, end } = this.head;
    const isSafe = since - time >= rules.holds.safeAfter * (end - time);
    if (this.phase !== "holding" || now >= end || isSafe) return;
    agenda.schedule(this, now);
    this.phase = "dropped";
  }

  wake(now: number): void {
    const { play, order: note } = this;
    const held = this.phase === "holding";
    const award = held ? play.rules.holds.held : play.rules.holds.dropped;
    this.phase = "done";
    if (award) play.score(note, award, now);
    play.announce?.({ type: "hold-end", note, held, ...(award && { grade: award.grade }) }, now);
  }
}
