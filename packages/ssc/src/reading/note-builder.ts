import { DEFAULT_LIMITS, type LaneNote, type Limits } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";
import type { AutoKeysound, NoteExtra } from "../extra.ts";
import { toBeat } from "../ticks.ts";
import type { Cell, CellTable } from "./cells.ts";
import type { Clock } from "./clock.ts";
import type { Context } from "./context.ts";

export type RowNote = LaneNote & { beat: number };

/** Notes and sounds, in order of beat. */
export interface Rows {
  notes: RowNote[];
  autoKeysounds: AutoKeysound[];
  /** Whether a writer would spell the rows so differently that their GrooveStats hash changes. */
  isRespelled: boolean;
}

/** What the notes of one chart are read against. */
export interface ChartSetup {
  lanes: number;
  /** The characters that mean something. */
  cells: CellTable;
  clock: Clock;
  /** Counts the notes of the whole song, so that the limit is met before the memory is taken. */
  budget: { used: number; skipped: number; limits: Limits };
  context: Context;
}

const SKIPPED = {
  "unknown-note": "An unknown note",
  "extra-columns": "A note past the last lane",
  "unmatched-tail": "A tail without a head",
  "unclosed-hold": "A hold without a tail",
  "stacked-notes": "A note under another",
  "absurd-time": "A note more than a day from the start of the audio",
};

type Problem = keyof typeof SKIPPED;

interface Lane {
  /** The latest note, and its tick. */
  latest: RowNote | undefined;
  tick: number;
  /** The latest note if it is a head, and what that was before `tick`. */
  head: RowNote | undefined;
  earlierHead: RowNote | undefined;
}

/** Takes cells in order of tick, gives them their times, and pairs heads with tails. */
export class NoteBuilder {
  isRespelled = false;
  readonly #notes: RowNote[] = [];
  readonly #autoKeysounds: AutoKeysound[] = [];
  readonly #removed = new Set<RowNote>();
  /** For each problem, where it first came up and how often. */
  readonly #problems = new Map<Problem, { beat: number; count: number }>();
  readonly #lanes: Lane[] = [];
  readonly #setup: ChartSetup;
  #openHeads = 0;
  #tick = -1;
  #beat = Number.NaN;
  #time = Number.NaN;
  #isFake = false;

  constructor(setup: ChartSetup) {
    this.#setup = setup;
    for (let lane = 0; lane < setup.lanes; lane++) {
      this.#lanes.push({ latest: undefined, tick: -1, head: undefined, earlierHead: undefined });
    }
  }

  /** Moves on to a row. */
  seek(tick: number): void {
    this.#tick = tick;
    this.#beat = toBeat(tick);
    this.#time = this.#setup.clock.timeAt(this.#beat);
    this.#isFake = this.#setup.clock.isFake(this.#beat);
  }

  add({ kind, details }: Cell, lane: number, keysound?: number): void {
    const state = this.#lanes[lane] as Lane;
    const isInReach = this.#isInReach();
    if (details || (kind === "fake" && this.#isFake)) this.isRespelled = true;
    if (kind === "tail") {
      this.#closeHold(state, isInReach);
      return;
    }
    const { budget, context } = this.#setup;
    budget.used++;
    if (budget.used > budget.limits.notes) {
      checkLimit("notes", budget.used, budget.limits, context.owner);
    }
    if (!isInReach || kind === "empty") {
      this.warn("absurd-time");
      return;
    }
    if (state.latest && state.tick === this.#tick) {
      this.#removed.add(state.latest);
      state.head = state.earlierHead;
      this.warn("stacked-notes");
    }
    const beat = this.#beat;
    if (kind === "keysound") {
      this.#autoKeysounds.push({ beat, lane, keysound });
      return;
    }

    const time = this.#time;
    const isHead = kind === "hold" || kind === "roll";
    const note: RowNote = { time, duration: 0, lane, kind, beat };
    if (this.#isFake || details?.isFake) {
      note.kind = "fake";
      if (kind !== "tap" && kind !== "fake") note.looksLike = kind;
    }
    if (details) note.extra = { ssc: { ...details } };
    if (keysound !== undefined) note.extra = { ssc: { ...details, keysound } };
    if (isHead) this.#openHeads++;
    state.latest = note;
    state.tick = this.#tick;
    state.earlierHead = state.head;
    state.head = isHead ? note : undefined;
    this.#notes.push(note);
  }

  /** In StepF2's files an `E` ends something unknown that began with an `S`, which is then no tap. */
  skipUnknown(character: string, lane: number): void {
    this.warn("unknown-note");
    const { latest } = this.#lanes[lane] as Lane;
    if (character !== "E" || !latest || latest.looksLike || latest.endBeat) return;
    if ((latest.extra?.ssc as NoteExtra | undefined)?.look === "sudden") this.#removed.add(latest);
  }

  /** A time that no song has is a slip, which costs its note. A caller's lower limit refuses the song. */
  #isInReach(): boolean {
    const { budget, context } = this.#setup;
    const distance = Math.abs(this.#time);
    if (distance <= budget.limits.seconds) return true;
    if (distance <= DEFAULT_LIMITS.seconds) {
      checkLimit("seconds", this.#time, budget.limits, context.owner);
    }
    return false;
  }

  /** A tail closes the nearest note on an earlier tick, if that is an open head. */
  #closeHold(state: Lane, isInReach: boolean): void {
    const head = state.tick === this.#tick ? state.earlierHead : state.head;
    if (!head || head.endBeat !== undefined) {
      this.warn(isInReach ? "unmatched-tail" : "absurd-time");
      return;
    }
    head.endBeat = this.#beat;
    head.duration = this.#time - head.time;
    this.#openHeads--;
    if (isInReach) return;
    this.#removed.add(head);
    this.warn("absurd-time");
  }

  warn(code: Problem, beat = this.#beat): void {
    const { budget, context } = this.#setup;
    budget.skipped++;
    // Skipped cells take no memory, but they take time.
    if (budget.skipped > DEFAULT_LIMITS.notes) {
      checkLimit("notes", budget.skipped, budget.limits, context.owner);
    }
    const known = this.#problems.get(code);
    if (known) known.count++;
    else this.#problems.set(code, { beat, count: 1 });
  }

  finish(): Rows {
    const isAllWhole = this.#openHeads === 0 && this.#removed.size === 0;
    const notes = isAllWhole ? this.#notes : this.#notes.filter((note) => this.#isWhole(note));
    const { warnings, owner } = this.#setup.context;
    for (const [code, { beat, count }] of this.#problems) {
      const where = `measure ${Math.floor(beat / 4)} of ${owner}`;
      warnings.add(code, `${SKIPPED[code]} was skipped`, where, count);
    }
    const isRespelled = this.isRespelled || this.#problems.size > 0;
    return { notes, autoKeysounds: this.#autoKeysounds, isRespelled };
  }

  #isWhole(note: RowNote): boolean {
    if (this.#removed.has(note)) return false;
    const look = note.looksLike ?? note.kind;
    const isOpen = (look === "hold" || look === "roll") && note.endBeat === undefined;
    if (isOpen) this.warn("unclosed-hold", note.beat);
    return !isOpen;
  }
}
