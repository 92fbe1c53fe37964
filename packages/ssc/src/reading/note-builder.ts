import type { LaneNote, LaneNoteKind } from "@rhythmkit/chart";
import type { AutoKeysound } from "../extra.ts";

/** A note that has its beat and is still waiting for its time. */
export type RowNote = LaneNote & { beat: number };

export type RowProblem =
  "unknown-note" | "extra-columns" | "unmatched-tail" | "unclosed-hold" | "stacked-notes";

type Warn = (problem: RowProblem, beat: number) => void;

/** The `endBeat` of a head that has not met its tail. */
const OPEN = -1;
/** The `lane` of a note that a later one replaced. */
const REPLACED = -1;

/** Takes cells in order of beat and pairs heads with tails by the game's rules. */
export class NoteBuilder {
  readonly autoKeysounds: AutoKeysound[] = [];
  readonly #notes: RowNote[] = [];
  /** For each lane, its latest note, and the one on an earlier tick than that. */
  readonly #latest: (RowNote | undefined)[];
  readonly #earlier: (RowNote | undefined)[];
  readonly #warn: Warn;
  /** Above 0 while any note is open or replaced. */
  #unfinished = 0;

  constructor(lanes: number, warn: Warn) {
    this.#latest = new Array(lanes).fill(undefined);
    this.#earlier = this.#latest.slice();
    this.#warn = warn;
  }

  add(kind: LaneNoteKind | "keysound", lane: number, beat: number, keysound?: number): void {
    const latest = this.#latest[lane];
    if (latest?.beat === beat) {
      latest.lane = REPLACED;
      this.#unfinished++;
      this.#latest[lane] = this.#earlier[lane];
      this.#warn("stacked-notes", beat);
    }
    if (kind === "keysound") {
      this.autoKeysounds.push(keysound === undefined ? { beat, lane } : { beat, lane, keysound });
      return;
    }

    const isHead = kind === "hold" || kind === "roll";
    const note: RowNote = isHead
      ? { time: 0, duration: 0, lane, kind, beat, endBeat: OPEN }
      : { time: 0, duration: 0, lane, kind, beat };
    if (isHead) this.#unfinished++;
    if (keysound !== undefined) note.extra = { ssc: { keysound } };
    this.#earlier[lane] = this.#latest[lane];
    this.#latest[lane] = note;
    this.#notes.push(note);
  }

  /** A tail closes the nearest note on an earlier tick, if that is an open head. */
  closeHold(lane: number, beat: number): void {
    const latest = this.#latest[lane];
    const head = latest?.beat === beat ? this.#earlier[lane] : latest;
    if (head?.endBeat === OPEN) {
      head.endBeat = beat;
      this.#unfinished--;
    } else this.#warn("unmatched-tail", beat);
  }

  finish(): RowNote[] {
    if (this.#unfinished === 0) return this.#notes;
    return this.#notes.filter((note) => {
      if (note.lane === REPLACED) return false;
      if (note.endBeat === OPEN) this.#warn("unclosed-hold", note.beat);
      return note.endBeat !== OPEN;
    });
  }
}
