import type { GridNote } from "@rhythmkit/chart";
import { NEVER, type Task } from "../play/agenda.ts";
import type { Play } from "../play/play.ts";
import type { Award } from "../play/scoring.ts";
import { distance, toMs } from "../units.ts";
import type { HoldWatch } from "./hold-watch.ts";
import { type GridRules, type Landing, OUT_OF_REACH } from "./rules.ts";

/** One grid note on its way to a verdict. */
export class Target implements Task {
  due = NEVER;
  phase: "flying" | "holding" | "done" = "flying";
  readonly time: number;
  readonly end: number;
  /** The first millisecond in which an input can catch it. */
  readonly opens: number;
  /** The best attempt so far. */
  private landing: Landing | undefined = undefined;

  // A hold counts the milliseconds from its time up to `countedTo`.
  private countedTo: number;
  private isInside = false;
  private timeInside = 0;
  private timeSlipped = 0;

  constructor(
    private readonly play: Play & { rules: GridRules; watch: HoldWatch },
    readonly note: GridNote,
    readonly order: number,
  ) {
    this.time = toMs(note.time);
    this.end = this.time + toMs(note.duration);
    this.opens = note.click ? this.time - play.rules.early : this.time;
    this.countedTo = this.time;
    play.agenda.schedule(this, this.time);
  }

  get isHold(): boolean {
    return this.end > this.time;
  }

  /** Tries the cursor where it is now: after a click for a click note, else after any move. */
  attempt(now: number): void {
    const { rules, cursor } = this.play;
    const aim = rules.aim(this.note, cursor);
    if (aim <= (this.landing?.aim ?? OUT_OF_REACH)) return;
    const offset = { x: cursor.x - this.note.x, y: cursor.y - this.note.y };
    this.landing = { aim, error: now - this.time, offset };
    if (this.note.click || aim >= rules.instantAim) this.land(this.landing, now);
  }

  wake(now: number): void {
    const closes = this.time + this.play.rules.late;
    if (this.isHold) this.countHold(now);
    if (this.phase === "flying" && !this.note.click) this.attempt(now);
    if (this.phase === "flying") {
      if (now < closes) this.play.agenda.schedule(this, closes);
      else if (this.landing) this.land(this.landing, now);
      else this.decide(this.play.rules.miss, now);
    }
    if (this.phase === "holding") this.continueHold(now);
    if (!this.isHold) return;
    if (this.phase === "done") this.play.watch.forget(this);
    else this.play.watch.follow(this, this.isInside);
  }

  private land(landing: Landing, now: number): void {
    const award = this.play.rules.award(this.note, landing, 1);
    if (!this.isHold) {
      this.decide(award, now);
      return;
    }
    this.countHold(now);
    this.phase = "holding";
    this.play.agenda.schedule(this, Math.max(now, this.time));
    this.play.announce?.({ type: "hold-start", note: this.order, grade: award.grade }, now);
  }

  private countHold(now: number): void {
    const elapsed = Math.max(Math.min(now, this.end) - this.countedTo, 0);
    this.countedTo += elapsed;
    if (this.isInside) this.timeInside += elapsed;
    else if (this.phase === "holding") this.timeSlipped += elapsed;
    this.isInside = distance(this.note, this.play.cursor) <= this.play.rules.holdReach(this.note);
  }

  private continueHold(now: number): void {
    const { rules, agenda } = this.play;
    const slipsAway = this.isInside ? NEVER : now + rules.slip - this.timeSlipped;
    const ends = Math.min(this.end, slipsAway);
    if (now < ends) {
      agenda.schedule(this, ends);
      return;
    }
    const held = this.timeInside / (this.end - this.time);
    this.decide(rules.award(this.note, this.landing as Landing, held), now);
  }

  private decide(award: Award, now: number): void {
    const { play, landing, order: note } = this;
    const isHit = award !== play.rules.miss;
    if (this.phase === "holding") play.announce?.({ type: "hold-end", note, held: isHit }, now);
    this.phase = "done";
    play.agenda.schedule(this, NEVER);
    play.judgeNote(note, award.grade, now);
    play.tally.add(note, award, now);
    play.announce?.(
      isHit && landing
        ? {
            type: "hit",
            note,
            grade: award.grade,
            error: landing.error / 1000,
            aim: landing.offset,
            scored: true,
          }
        : { type: "miss", note, grade: "miss", scored: true },
      now,
    );
  }
}
