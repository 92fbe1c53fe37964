import type { LaneNote } from "@rhythmkit/chart";
import { isLong } from "../notes.ts";
import { NEVER, type Task } from "../play/agenda.ts";
import type { Award } from "../play/totals.ts";
import { toMs } from "../units.ts";
import type { LanePlay } from "./lane-play.ts";

/** Notes that are scored together. */
export interface Chord {
  open: number;
  hasMiss: boolean;
}

/** One lane note, other than a mine or a fake, on its way to a verdict. */
export class Arrow implements Task {
  due = NEVER;
  phase: "open" | "holding" | "dropped" | "done" = "open";
  readonly time: number;
  readonly end: number;
  /** How early or late it can be hit. */
  readonly window: number;

  constructor(
    private readonly play: LanePlay,
    readonly note: LaneNote,
    readonly order: number,
    private readonly windows: number[],
    private readonly chord: Chord,
  ) {
    this.time = toMs(note.time);
    this.end = this.time + (isLong(note) ? toMs(note.duration) : 0);
    this.window = windows.at(-1) as number;
    chord.open++;
    play.agenda.schedule(this, this.time + this.window);
  }

  /** Takes the press, or for a lift the release, that came within its window. */
  strike(now: number): void {
    const { play, order: note } = this;
    const error = now - this.time;
    const tier = this.windows.findIndex((window) => Math.abs(error) <= window);
    const award = play.rules.hits[tier] as Award;
    const { grade } = award;
    const scored = this.judge(award, now);
    play.announce?.({ type: "hit", note, grade, error: error / 1000, scored }, now);
    if (!isLong(this.note)) return;

    this.phase = "holding";
    play.agenda.schedule(this, Math.max(this.end, now));
    play.grips.of(this.note).add(this);
    play.announce?.({ type: "hold-start", note, grade }, now);
  }

  /** Ends a running hold whose key went up at `since` and stayed up, unless it was safe by then. */
  letGo(since: number, now: number): void {
    const { rules, agenda } = this.play;
    const isSafe = since - this.time >= rules.holds.safeAfter * (this.end - this.time);
    if (this.phase !== "holding" || now >= this.end || isSafe) return;
    agenda.schedule(this, now);
    this.phase = "dropped";
  }

  wake(now: number): void {
    if (this.phase === "open") this.miss(now);
    else this.endHold(this.phase === "holding", now);
  }

  private miss(now: number): void {
    const { play, order: note } = this;
    const { miss, holds } = play.rules;
    const scored = this.judge(miss, now);
    if (holds.missed && isLong(this.note)) play.tally.add(note, holds.missed, now);
    play.announce?.({ type: "miss", note, grade: "miss", scored }, now);
  }

  /** Returns whether this was the last note of its chord, which is the one that scores. */
  private judge(award: Award, now: number): boolean {
    const { play, chord } = this;
    this.phase = "done";
    play.agenda.schedule(this, NEVER);
    play.judgeNote(this.order, award.grade, now);

    play.journal.keep(chord);
    chord.hasMiss ||= award === play.rules.miss;
    if (--chord.open > 0) return false;
    play.tally.add(this.order, chord.hasMiss ? play.rules.miss : award, now);
    return true;
  }

  private endHold(held: boolean, now: number): void {
    const { play, order: note } = this;
    const award = held ? play.rules.holds.held : play.rules.holds.dropped;
    this.phase = "done";
    if (award) play.score(note, award, now);
    play.announce?.({ type: "hold-end", note, held, ...(award && { grade: award.grade }) }, now);
  }
}
