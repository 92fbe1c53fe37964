import { estimateTempo, type LaneChart, type LaneNote, sortByTime } from "@rhythmkit/chart";
import { type Diagnostics, describeValue } from "@rhythmkit/chart/format";
import { CHARTER_SEPARATOR, HURT_INDEX, HURT_NOTE } from "../document.ts";
import { isBlank, keep } from "../extra.ts";
import { mergeStacks, type SideNote } from "../stacks.ts";
import { type Place, type Reading, toSeconds } from "./context.ts";
import { FOUR_KEYS, type KeyCounts, positionOf } from "./keys.ts";

/** Sorts the notes of a file into the player's and the opponent's. */
export class Sides {
  readonly #player: SideNote[] = [];
  readonly #opponent: SideNote[] = [];

  constructor(
    readonly reading: Reading,
    readonly keys: KeyCounts = FOUR_KEYS,
  ) {}

  /** Takes `[ms, column, length, type, …]`. The first columns are the player's, unless swapped. */
  add(entry: unknown[], isSwapped: boolean, place: Place): void {
    const [ms, column, stated] = entry;
    const { warnings } = this.reading;
    if (typeof ms !== "number" || !isColumn(column)) {
      warnings.add("invalid-note", "Notes without a time or a whole column were skipped", place());
      return;
    }
    const position = positionOf(column, isSwapped, this.keys);
    if (!position) {
      const last = this.keys.player + this.keys.opponent - 1;
      const message = `Notes in columns above ${last}, such as ${column}, were skipped: they are a mod's extra keys or hazards`;
      warnings.add("extra-columns", message, place());
      return;
    }
    const { isHurt, type, values } = this.#readType(entry, place);
    const length = readLength(stated ?? 0, isHurt, warnings, place);
    toSeconds(ms, this.reading, place);
    toSeconds(ms + length, this.reading, place);

    const note = { ms, lane: position.lane, length, isHurt, type, values };
    (position.side === "player" ? this.#player : this.#opponent).push(note);
  }

  toChart(name: string, authors: string[]): LaneChart {
    const notes = this.#toNotes(this.#player);
    const opponent = this.#toNotes(this.#opponent);
    const chart: LaneChart = { field: "lanes", lanes: this.keys.player, name, authors, notes };
    if (opponent.length > 0) chart.opponent = opponent;
    if (this.keys.opponent !== chart.lanes) chart.opponentLanes = this.keys.opponent;
    return chart;
  }

  #readType(entry: unknown[], place: Place): Pick<SideNote, "isHurt" | "type" | "values"> {
    const type = entry[3];
    const values = entry.length > 4 ? entry.slice(4) : undefined;
    if (this.keys.numbersSingers && typeof type === "number") {
      const isHurt = values?.[0] === HURT_NOTE;
      return { isHurt, type, values: isHurt ? undefined : values };
    }
    if (type === HURT_INDEX) {
      const message = "Notes of type 3 were read as hurt notes, though a mod may mean another type";
      this.reading.warnings.add("hurt-by-number", message, place());
    }
    return { isHurt: type === HURT_NOTE || type === HURT_INDEX, type, values };
  }

  #toNotes(side: SideNote[]): LaneNote[] {
    const merged = mergeStacks(side);
    const message =
      "Notes stacked in one lane, under 1 ms apart, were merged into the last of them";
    this.reading.warnings.add("stacked-notes", message, undefined, side.length - merged.length);
    return sortByTime(merged.map((note) => toLaneNote(note, this.reading)));
  }
}

const isColumn = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 0;

function readLength(length: unknown, isHurt: boolean, warnings: Diagnostics, place: Place): number {
  if (typeof length !== "number" || length < 0) {
    const message = `Notes with a length such as ${describeValue(length)} were read as having none`;
    warnings.add("invalid-length", message, place());
    return 0;
  }
  if (!isHurt || length === 0) return length;
  warnings.add("hurt-length", "Hurt notes with a length were read as mines without one", place());
  return 0;
}

function toLaneNote(stored: SideNote, reading: Reading): LaneNote {
  const { ms, lane, length, isHurt, values = [] } = stored;
  const kind = isHurt ? "mine" : length > 0 ? "hold" : "tap";
  const note: LaneNote = { time: toSeconds(ms, reading), duration: length / 1000, lane, kind };
  const type = isHurt ? undefined : stored.type;
  const used = values.findLastIndex((value) => !isBlank(value)) + 1;
  return used === 0 && isBlank(type) ? note : keep(note, { type, values: values.slice(0, used) });
}

/** For a file that states no tempo. The opening of its fullest chart is enough to find one. */
export function estimateBpm(charts: LaneChart[]): number {
  const fullest = charts.reduce<LaneNote[]>(
    (a, { notes }) => (notes.length > a.length ? notes : a),
    [],
  );
  return estimateTempo(fullest.slice(0, 300).map(({ time }) => time)).bpm;
}

export function splitCharters(charter: string): string[] {
  return charter.split(CHARTER_SEPARATOR).filter(Boolean);
}
