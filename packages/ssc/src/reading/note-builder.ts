import {
  createLaneNote,
  type LaneNote,
  type LaneNoteKind,
  type Limits,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";
import type { AutoKeysound } from "../extra.ts";
import { toBeat } from "../ticks.ts";
import type { Context } from "./context.ts";

export type RowNote = LaneNote & { beat: number };

/** What the notes of one chart are read against. */
export interface Stage {
  lanes: number;
  timeline: Timeline;
  /** Set when one tempo and no pause leave a time as simple as `start + beat × secondsPerBeat`. */
  steady: { start: number; secondsPerBeat: number } | undefined;
  /** Warps and fake segments, in order. Outside them, no note needs asking about. */
  spans: Timing["warps"];
  /** Counts the notes of the whole song, so that the limit is met before the memory is taken. */
  budget: { used: number; limits: Limits };
  context: Context;
}

const SKIPPED = {
  "unknown-note": "An unknown note",
  "extra-columns": "A note past the last lane",
  "unmatched-tail": "A tail without a head",
  "unclosed-hold": "A hold without a tail",
  "stacked-notes": "A note under another",
};

/** The `endBeat` of a head that has not met its tail. */
const OPEN = -1;
/** The `lane` of a note that a later one replaced. */
const REPLACED = -1;

type Problem = keyof typeof SKIPPED;

interface Lane {
  /** The latest note, and its tick. */
  latest: RowNote | undefined;
  tick: number;
  /** The latest note if it is an open head, and what that was before `tick`. */
  head: RowNote | undefined;
  earlierHead: RowNote | undefined;
}

/** Takes cells in order of tick, gives them their times, and pairs heads with tails. */
export class NoteBuilder {
  readonly autoKeysounds: AutoKeysound[] = [];
  tick = -1;
  readonly #notes: RowNote[] = [];
  /** For each problem, where it first came up and how often. */
  readonly #problems = new Map<Problem, { beat: number; count: number }>();
  readonly #lanes: Lane[] = [];
  readonly #stage: Stage;
  /** Above 0 while any note is open or replaced. */
  #unfinished = 0;
  #beat = Number.NaN;
  #time = Number.NaN;
  #isFake = false;
  /** The first span that has not ended. */
  #span = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    for (let lane = 0; lane < stage.lanes; lane++) {
      this.#lanes.push({ latest: undefined, tick: -1, head: undefined, earlierHead: undefined });
    }
  }

  /** Moves on to a row. */
  seek(tick: number): void {
    const { timeline, steady, budget, context } = this.#stage;
    const beat = toBeat(tick);
    const time = steady ? steady.start + beat * steady.secondsPerBeat : timeline.timeAt(beat);
    if (!(Math.abs(time) <= budget.limits.seconds)) {
      checkLimit("seconds", time, budget.limits, context.owner);
    }
    this.tick = tick;
    this.#beat = beat;
    this.#time = time;
    this.#isFake = this.#isInSpan(beat) && timeline.isFake(beat);
  }

  #isInSpan(beat: number): boolean {
    for (const { spans } = this.#stage; this.#span < spans.length; this.#span++) {
      const span = spans[this.#span] as Stage["spans"][number];
      if (beat <= span.beat + span.beats) return span.beat <= beat;
    }
    return false;
  }

  add(look: LaneNoteKind | "keysound", lane: number, keysound?: number): void {
    const { budget, context } = this.#stage;
    if (++budget.used > budget.limits.notes) {
      checkLimit("notes", budget.used, budget.limits, context.owner);
    }
    const state = this.#lanes[lane] as Lane;
    if (state.tick === this.tick) {
      (state.latest as RowNote).lane = REPLACED;
      this.#unfinished++;
      state.head = state.earlierHead;
      this.warn("stacked-notes");
    }
    const beat = this.#beat;
    if (look === "keysound") {
      this.autoKeysounds.push({ beat, lane, keysound });
      return;
    }

    const kind = this.#isFake ? "fake" : look;
    const isHead = look === "hold" || look === "roll";
    const note = createLaneNote(this.#time, lane, kind) as RowNote;
    note.beat = beat;
    if (isHead) note.endBeat = OPEN;
    if (this.#isFake && look !== "tap" && look !== "fake") note.looksLike = look;
    if (keysound !== undefined) note.extra = { ssc: { keysound } };
    if (isHead) this.#unfinished++;
    state.latest = note;
    state.tick = this.tick;
    state.earlierHead = state.head;
    state.head = isHead ? note : undefined;
    this.#notes[this.#notes.length] = note;
  }

  /** A tail closes the nearest note on an earlier tick, if that is an open head. */
  closeHold(lane: number): void {
    const state = this.#lanes[lane] as Lane;
    const head = state.tick === this.tick ? state.earlierHead : state.head;
    if (head?.endBeat === OPEN) {
      head.endBeat = this.#beat;
      head.duration = this.#time - head.time;
      this.#unfinished--;
    } else this.warn("unmatched-tail");
  }

  finish(): RowNote[] {
    const isWhole = (note: RowNote) => {
      if (note.lane === REPLACED) return false;
      if (note.endBeat === OPEN) this.warn("unclosed-hold", note.beat);
      return note.endBeat !== OPEN;
    };
    const notes = this.#unfinished ? this.#notes.filter(isWhole) : this.#notes;
    const { warnings, owner } = this.#stage.context;
    for (const [code, { beat, count }] of this.#problems) {
      warnings.add(code, `${SKIPPED[code]} was skipped`, `measure ${beat >> 2} of ${owner}`, count);
    }
    return notes;
  }

  warn(code: Problem, beat = this.#beat): void {
    const known = this.#problems.get(code);
    if (known) known.count++;
    else this.#problems.set(code, { beat, count: 1 });
  }
}
