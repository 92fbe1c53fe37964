import { checkLimit, type LaneNote, type LaneNoteKind, type Limits } from "@rhythmkit/chart";
import type { AutoKeysound } from "../extra.ts";
import { nearestTick, TICKS_PER_MEASURE, toBeat } from "../ticks.ts";
import type { Context } from "./timing.ts";

/** A note that has its beat and is still waiting for its time. */
export type RowNote = LaneNote & { beat: number };

/** Counts the notes of a whole song, so that the limit is met before the memory is taken. */
export interface NoteBudget {
  used: number;
  limits: Limits;
}

const LINE_FEED = 10;
const SPACE = 32;
const ZERO = 48;
const OPEN_BRACKET = 91;
const CLOSE_BRACKET = 93;

/** The `endBeat` of a head that has not met its tail. */
const OPEN = -1;
/** The `lane` of a note that a later one replaced. */
const REPLACED = -1;

const PROBLEMS = {
  "unknown-note": "A character that is not a note was read as an empty column",
  "extra-columns": "A row with notes beyond the last lane was cut short",
  "unmatched-tail": "A tail without a head was skipped",
  "unclosed-hold": "A hold or roll without a tail was skipped",
  "stacked-notes": "A note was replaced by a later one on the same tick",
};

function kindOf(character: string): LaneNoteKind | undefined {
  switch (character) {
    case "1":
      return "tap";
    case "2":
      return "hold";
    case "4":
      return "roll";
    case "M":
      return "mine";
    case "L":
      return "lift";
    case "F":
      return "fake";
    default:
      return undefined;
  }
}

/** Reads one player's measures, in order of beat. */
export class RowReader {
  readonly notes: RowNote[] = [];
  readonly autoKeysounds: AutoKeysound[] = [];
  /** For each lane, its latest note, and the one on an earlier tick than that. */
  private readonly latest: (RowNote | undefined)[];
  private readonly earlier: (RowNote | undefined)[];

  constructor(
    private readonly text: string,
    private readonly lanes: number,
    private readonly budget: NoteBudget,
    private readonly context: Context,
  ) {
    this.latest = new Array(lanes).fill(undefined);
    this.earlier = this.latest.slice();
  }

  read(): RowNote[] {
    const { text } = this;
    let measure = 0;
    for (let start = 0; start < text.length; ) {
      const comma = text.indexOf(",", start);
      const end = comma < 0 ? text.length : comma;
      if (end > start) this.readMeasure(start, end, measure++ * TICKS_PER_MEASURE);
      start = end + 1;
    }
    return this.notes.filter((note) => {
      if (note.lane === REPLACED) return false;
      if (note.endBeat === OPEN) this.warn("unclosed-hold", note.beat);
      return note.endBeat !== OPEN;
    });
  }

  private readMeasure(start: number, end: number, firstTick: number): void {
    const { text } = this;
    const rows = countRows(text, start, end);
    let at = start;
    for (let row = 0; row < rows; row++) {
      while (text.charCodeAt(at) <= SPACE) at++;
      const rowStart = at;
      while (at < end && text.charCodeAt(at) === ZERO) at++;
      // Most rows are all zeros.
      if (at === end || text.charCodeAt(at) === LINE_FEED) continue;
      // An index in brackets belongs to the zero before it.
      if (at > rowStart && text.charCodeAt(at) === OPEN_BRACKET) at--;
      const beat = toBeat(firstTick + nearestTick((row * TICKS_PER_MEASURE) / rows));
      at = this.readRow(at, end, at - rowStart, beat);
    }
  }

  /** Reads from a lane to the end of its line, and gives the offset of that end. */
  private readRow(start: number, end: number, firstLane: number, beat: number): number {
    const { text } = this;
    let at = start;
    for (let lane = firstLane; at < end; lane++) {
      const code = text.charCodeAt(at);
      if (code === LINE_FEED) break;
      const cell = at;
      let keysound: number | undefined;
      if (++at < end && text.charCodeAt(at) === OPEN_BRACKET) {
        const digits = at + 1;
        while (at < end && text.charCodeAt(at) !== LINE_FEED) {
          if (text.charCodeAt(at++) === CLOSE_BRACKET) break;
        }
        const index = Number.parseInt(text.slice(digits, at), 10);
        if (index >= 0) keysound = index;
      }
      if (code !== ZERO && code > SPACE) {
        this.readCell(text[cell] as string, lane, beat, keysound);
      }
    }
    return at;
  }

  private readCell(character: string, lane: number, beat: number, keysound?: number): void {
    const kind = kindOf(character);
    if (lane >= this.lanes) this.warn("extra-columns", beat);
    else if (character === "3") this.closeHold(lane, beat);
    else if (kind || character === "K") this.add(kind, lane, beat, keysound);
    else this.warn("unknown-note", beat);
  }

  private closeHold(lane: number, beat: number): void {
    const latest = this.latest[lane];
    const head = latest?.beat === beat ? this.earlier[lane] : latest;
    if (head?.endBeat === OPEN) head.endBeat = beat;
    else this.warn("unmatched-tail", beat);
  }

  /** Without a kind, it adds an automatic keysound. */
  private add(kind: LaneNoteKind | undefined, lane: number, beat: number, keysound?: number): void {
    const { budget } = this;
    if (++budget.used > budget.limits.notes) {
      checkLimit("notes", budget.used, budget.limits, this.context.owner);
    }
    const latest = this.latest[lane];
    if (latest?.beat === beat) {
      latest.lane = REPLACED;
      this.latest[lane] = this.earlier[lane];
      this.warn("stacked-notes", beat);
    }
    if (!kind) {
      this.autoKeysounds.push(keysound === undefined ? { beat, lane } : { beat, lane, keysound });
      return;
    }

    const note: RowNote =
      kind === "hold" || kind === "roll"
        ? { time: 0, duration: 0, lane, kind, beat, endBeat: OPEN }
        : { time: 0, duration: 0, lane, kind, beat };
    if (keysound !== undefined) note.extra = { ssc: { keysound } };
    this.earlier[lane] = this.latest[lane];
    this.latest[lane] = note;
    this.notes.push(note);
  }

  private warn(code: keyof typeof PROBLEMS, beat: number): void {
    const { warnings, owner } = this.context;
    warnings.add(code, PROBLEMS[code], `measure ${Math.floor(beat / 4)} of ${owner}`);
  }
}

/** Counts the lines that are not blank. */
function countRows(text: string, start: number, end: number): number {
  let rows = 0;
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) <= SPACE) continue;
    rows++;
    while (at < end && text.charCodeAt(at) !== LINE_FEED) at++;
  }
  return rows;
}
