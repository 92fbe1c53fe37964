import type { LaneNote } from "@rhythmkit/chart";
import { isLong } from "../notes.ts";
import { NEVER, type Task } from "../play/agenda.ts";
import type { Award } from "../play/scoring.ts";
import { toMs } from "../units.ts";
import { awardFor, type LaneContext } from "./rules.ts";

/** Notes that are scored together. */
export interface Chord {
  size: number;
  open: number;
  hasMiss: boolean;
}

/** The rest of a hold, roll or slide, which begins once its head is decided. */
export interface Tail {
  /** The last millisecond in which it can be decided. */
  readonly closes: number;
  headHit(grade: string, now: number): void;
  /** It must announce the head's miss, before any event of its own. */
  headMissed(now: number, announceMiss: () => void): void;
}

/** A tap, a lift or the head of a hold, on its way to a verdict. */
export class Head implements Task {
  due = NEVER;
  phase: "open" | "hit" | "missed" = "open";
  readonly time: number;
  readonly end: number;
  /** How early or late it can be hit. */
  readonly window: number;
  /** How early a press reaches it, if only to miss it. */
  readonly earlyWindow: number;
  /** From this time on, note lock keeps presses from it. */
  lockedAt = NEVER;
  tail: Tail | undefined = undefined;

  constructor(
    private readonly play: LaneContext,
    readonly note: LaneNote,
    readonly order: number,
    private readonly windows: number[],
    private readonly chord: Chord,
  ) {
    this.time = toMs(note.time);
    this.end = this.time + (isLong(note) ? toMs(note.duration) : 0);
    this.window = windows.at(-1) as number;
    this.earlyWindow = Math.max(this.window, note.kind === "lift" ? 0 : play.rules.earlyMiss);
    chord.size++;
    chord.open++;
    play.agenda.schedule(this, this.time + this.window);
  }

  /** Takes the press, or for a lift the release, that reached it. */
  strike(now: number): void {
    const { play, order: note } = this;
    const error = now - this.time;
    const award = awardFor(play.rules, this.windows, error);
    if (!award) {
      this.miss(now);
      return;
    }
    const { grade } = award;
    this.phase = "hit";
    const scored = this.judge(award, now);
    play.announce?.({ type: "hit", note, grade, error: error / 1000, scored }, now);
    this.tail?.headHit(grade, now);
  }

  wake(now: number): void {
    this.miss(now);
  }

  miss(now: number): void {
    const { play, order: note } = this;
    this.phase = "missed";
    const scored = this.judge(play.rules.miss, now);
    const announce = () => play.announce?.({ type: "miss", note, grade: "miss", scored }, now);
    if (this.tail) this.tail.headMissed(now, announce);
    else announce();
  }

  /** Returns whether this was the last note of its chord, which is the one that scores. */
  private judge(award: Award, now: number): boolean {
    const { play, chord } = this;
    play.agenda.schedule(this, NEVER);
    play.judgeNote(this.order, award.grade, now);

    play.journal.keep(chord);
    if (this.phase === "missed") chord.hasMiss = true;
    chord.open--;
    if (chord.open > 0) return false;
    play.tally.add(this.order, this.chordAward(award), now);
    return true;
  }

  private chordAward(latest: Award): Award {
    const { miss, countsChordNotes } = this.play.rules;
    if (this.chord.hasMiss) return miss;
    if (latest.combo === "break" || !countsChordNotes) return latest;
    return { ...latest, combo: this.chord.size };
  }
}
