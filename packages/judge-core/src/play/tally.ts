import type { Standing } from "../result.ts";
import { type Agenda, NEVER, ORDER, type Task } from "./agenda.ts";
import type { Journal } from "./journal.ts";
import type { Award, Scoring, Totals } from "./scoring.ts";
import { accuracyOf, addAward, exScoreOf, rankOf, scoreOf, startTotals } from "./totals.ts";

/** Sorting for every event would be quadratic, so larger batches are sorted only as they close. */
const LARGEST_LIVE_SORT = 128;

/**
 * Keeps the score. The verdicts of one millisecond count in the order of their notes, whichever
 * came first; the tally wakes at the end of that millisecond to close the batch.
 */
export class Tally implements Task {
  due = NEVER;
  readonly order = ORDER.tally;
  /** How many notes have been hit or missed. */
  judged = 0;
  private readonly counters: Map<string, { count: number }>;
  private totals: Totals;
  private beforeBatch: Totals;
  private batch: { note: number; award: Award }[] = [];
  private isInOrder = true;

  constructor(
    private readonly journal: Journal,
    private readonly agenda: Agenda,
    private readonly scoring: Scoring,
    grades: string[],
    private readonly onFail: (now: number) => void,
  ) {
    this.counters = new Map(grades.map((grade) => [grade, { count: 0 }]));
    this.totals = startTotals(scoring);
    this.beforeBatch = this.totals;
  }

  get isFullCombo(): boolean {
    return this.totals.comboBreaks === 0;
  }

  add(note: number, award: Award, now: number): void {
    const { journal, agenda } = this;
    const counter = this.counters.get(award.grade);
    if (counter) {
      journal.keep(counter);
      counter.count++;
    }

    journal.keep(this);
    if (note < (this.batch.at(-1)?.note ?? 0)) this.isInOrder = false;
    journal.append(this.batch, { note, award });
    this.totals = addAward(this.totals, award, this.scoring);
    agenda.schedule(this, now);
  }

  wake(now: number): void {
    const wasAlive = this.beforeBatch.health > 0;
    this.totals = this.totalsInOrder();
    this.beforeBatch = this.totals;
    this.batch = [];
    this.isInOrder = true;
    if (wasAlive && this.totals.health === 0) this.onFail(now);
  }

  private totalsInOrder(): Totals {
    if (this.isInOrder) return this.totals;
    return this.batch
      .toSorted((a, b) => a.note - b.note)
      .reduce((totals, { award }) => addAward(totals, award, this.scoring), this.beforeBatch);
  }

  counts(): Record<string, number> {
    return Object.fromEntries([...this.counters].map(([grade, { count }]) => [grade, count]));
  }

  standing(): Standing {
    const { scoring } = this;
    const totals = this.batch.length > LARGEST_LIVE_SORT ? this.totals : this.totalsInOrder();
    const standing: Standing = {
      score: scoreOf(totals, scoring),
      combo: totals.combo,
      maxCombo: totals.maxCombo,
      accuracy: accuracyOf(totals, scoring),
      rank: rankOf(totals, scoring),
      health: totals.health / scoring.fullHealth,
      failed: totals.health === 0,
      judged: this.judged,
    };
    if (scoring.hasExScore) standing.exScore = exScoreOf(totals, scoring);
    return standing;
  }
}
