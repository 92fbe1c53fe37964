import { NEVER, type Task } from "../play/agenda.ts";
import type { Award } from "../play/scoring.ts";
import type { Head, Tail } from "./head.ts";
import { awardFor, COMBO_BREAK, type LaneContext, type Releases } from "./rules.ts";

/** The tails that one key has to do with. */
export interface KeyTails {
  /** Those that its release will decide. */
  held: ReleasedTail[];
  /** The latest that is running with no key on it, which a press can take up. */
  loose: ReleasedTail | undefined;
}

/** A tail that is graded, as one more note, by when its key goes up. */
export class ReleasedTail implements Tail, Task {
  due = NEVER;
  readonly order: number;
  readonly closes: number;
  private phase: "waiting" | "held" | "loose" | "done" = "waiting";
  /** The best that it can still earn, once it has been loose. */
  private cap: Award | undefined = undefined;
  private hasBrokenCombo = false;

  constructor(
    private readonly play: LaneContext,
    readonly head: Head,
    private readonly rules: Releases,
    private readonly key: KeyTails,
  ) {
    this.order = head.order;
    this.closes = head.end + (rules.windows.at(-1) as number);
  }

  headHit(grade: string, now: number): void {
    this.play.agenda.schedule(this, Math.max(this.closes, now));
    this.hold(grade, now);
  }

  headMissed(now: number, announceMiss: () => void): void {
    const { play } = this;
    play.journal.keep(this);
    if (this.rules.secondChance) {
      play.agenda.schedule(this, Math.max(this.closes, now));
      this.loosen();
    } else {
      this.phase = "done";
      play.score(this.order, play.rules.miss, now);
    }
    announceMiss();
  }

  /** A press takes a loose tail up again, for as long as a note at its end could be hit. */
  press(now: number): void {
    const { end, window, lockedAt } = this.head;
    if (this.phase !== "loose" || now > end + window || now >= lockedAt) return;
    this.hold((this.cap as Award).grade, now);
  }

  release(now: number): void {
    if (this.phase !== "held") return;
    const { windows, secondChance } = this.rules;
    const error = now - this.head.end;
    const award = awardFor(this.play.rules, windows, error);
    if (award) this.decide(award, now, error);
    else if (secondChance && -error > secondChance.missWindow) this.drop(now);
    else this.decide(this.play.rules.miss, now);
  }

  /** Under note lock, a later note has been hit. */
  miss(now: number): void {
    if (this.phase === "loose") this.decide(this.play.rules.miss, now);
  }

  wake(now: number): void {
    this.decide(this.phase === "held" ? this.rules.overheld : this.play.rules.miss, now);
  }

  private hold(grade: string, now: number): void {
    this.phase = "held";
    this.key.held.push(this);
    this.play.announce?.({ type: "hold-start", note: this.order, grade }, now);
  }

  private drop(now: number): void {
    const { play, order: note } = this;
    if (!this.hasBrokenCombo) play.tally.add(note, COMBO_BREAK, now);
    this.hasBrokenCombo = true;
    this.loosen();
    play.announce?.({ type: "hold-end", note, held: false }, now);
  }

  private loosen(): void {
    this.phase = "loose";
    this.cap = this.rules.secondChance?.best;
    this.play.journal.keep(this.key);
    this.key.loose = this;
  }

  private decide(earned: Award, now: number, error?: number): void {
    const { play, cap, order: note } = this;
    const award = cap && earned.tier < cap.tier ? cap : earned;
    this.phase = "done";
    play.agenda.schedule(this, NEVER);
    play.score(note, award, now);
    const held = award !== play.rules.miss;
    const timing = error === undefined ? {} : { error: error / 1000 };
    play.announce?.({ type: "hold-end", note, held, grade: award.grade, ...timing }, now);
  }
}
