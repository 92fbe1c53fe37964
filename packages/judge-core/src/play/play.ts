import type { GridNote, LaneNote } from "@rhythmkit/chart";
import type { EventDetail } from "../events.ts";
import type { Judgement, Result } from "../result.ts";
import type { Input } from "../types.ts";
import type { Point } from "../units.ts";
import { Agenda } from "./agenda.ts";
import { Journal } from "./journal.ts";
import type { Award, Scoring } from "./scoring.ts";
import { Tally } from "./tally.ts";

/**
 * What the two fields share: the clock, the score and the verdicts. A field's own class turns
 * inputs into verdicts. All times here are whole milliseconds.
 */
export abstract class Play {
  readonly journal = new Journal();
  readonly agenda = new Agenda(this.journal);
  readonly tally: Tally;
  readonly cursor: Point = { x: 1, y: 1 };
  /** Set in live play only, so that a simulation builds no events. */
  announce: ((detail: EventDetail, now: number) => void) | undefined;
  private readonly judgements: Judgement[] = [];

  /** The chart's notes as judged, index for index. */
  abstract readonly notes: readonly (GridNote | LaneNote)[];
  /** Inputs name lanes below this. */
  abstract readonly lanes: number;
  /** The last millisecond in which a note can be decided. */
  abstract readonly lastDecision: number;

  constructor(scoring: Scoring, grades: string[]) {
    const onFail = (now: number) => this.announce?.({ type: "fail" }, now);
    this.tally = new Tally(this.journal, this.agenda, scoring, grades, onFail);
  }

  /** Plays up to a checked input, and judges it. */
  input(input: Input, now: number): void {
    this.agenda.runBefore(now);
    this.apply(input, now);
  }

  protected abstract apply(input: Input, now: number): void;

  isDown(_lane: number): boolean {
    return false;
  }

  /** Records that a note was hit or missed. */
  judgeNote(note: number, grade: string, now: number): void {
    this.journal.keep(this.tally);
    this.tally.judged++;
    this.record(note, grade, now);
  }

  /** Records and scores the end of a hold, or a mine. */
  score(note: number, award: Award, now: number): void {
    this.record(note, award.grade, now);
    this.tally.add(note, award, now);
  }

  private record(note: number, grade: string, now: number): void {
    this.journal.append(this.judgements, { note, grade, time: now / 1000 });
  }

  /** The result of all that has been decided. */
  result(): Result {
    const { score, accuracy, exScore, rank, maxCombo, failed } = this.tally.standing();
    const judgements = this.judgements.toSorted((a, b) => a.time - b.time || a.note - b.note);
    const counts = this.tally.counts();
    const result: Result = { score, accuracy, rank, maxCombo, counts, failed, judgements };
    if (exScore !== undefined) result.exScore = exScore;
    return result;
  }
}
