import type { LaneNote } from "@rhythmkit/chart";
import { NEVER, type Task } from "../play/agenda.ts";
import { toMs } from "../units.ts";
import type { LaneContext } from "./rules.ts";

/** A mine, until it goes off or has passed. */
export class Mine implements Task {
  due = NEVER;
  phase: "open" | "done" = "open";
  readonly time: number;
  readonly end: number;
  readonly window: number;
  readonly earlyWindow: number;
  readonly lockedAt = NEVER;
  /** When a key that is already down sets it off. */
  private readonly treadsAt: number;

  constructor(
    private readonly play: LaneContext,
    readonly note: LaneNote,
    readonly order: number,
  ) {
    this.time = toMs(note.time);
    this.end = this.time;
    const { window, firesWhenNear } = play.rules.mines;
    this.window = window;
    this.earlyWindow = window;
    this.treadsAt = firesWhenNear ? this.time - window : this.time;
    play.agenda.schedule(this, this.treadsAt);
  }

  strike(now: number): void {
    const { play, order: note } = this;
    const { hit } = play.rules.mines;
    this.phase = "done";
    play.agenda.schedule(this, NEVER);
    play.score(note, hit, now);
    play.announce?.({ type: "mine-hit", note, grade: hit.grade }, now);
  }

  wake(now: number): void {
    const { play } = this;
    const { areIgnored, firesWhenHeld, firesWhenNear } = play.rules.mines;
    const isTrodden = now === this.treadsAt && play.isDown(this.note.lane);
    if (isTrodden && !areIgnored && (firesWhenHeld || firesWhenNear)) this.strike(now);
    else if (now < this.time + this.window) play.agenda.schedule(this, this.time + this.window);
    else this.pass(now);
  }

  private pass(now: number): void {
    const { play, order: note } = this;
    const award = play.rules.mines.avoided;
    this.phase = "done";
    if (award) play.score(note, award, now);
    play.announce?.({ type: "mine-avoided", note, ...(award && { grade: award.grade }) }, now);
  }
}
