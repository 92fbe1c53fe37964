import type { LaneNote } from "@rhythmkit/chart";
import { Play } from "../play/play.ts";
import type { Award } from "../play/totals.ts";
import type { Input } from "../types.ts";
import { Arrow, type Chord } from "./arrow.ts";
import { Grips } from "./grips.ts";
import { Mine } from "./mine.ts";
import { type LaneTarget, Queue } from "./queue.ts";
import { type LaneRules, laneInfo, laneRules, laneScoring } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";

/** One key and all that comes at it. */
class Lane {
  isDown = false;
  readonly plain = new Queue();
  readonly others = new Queue();
  readonly lifts = new Queue();
  readonly mines = new Queue();
}

/** A play with one key for each lane. */
export class LanePlay extends Play {
  readonly rules: LaneRules;
  readonly grips: Grips;
  readonly lastDecision: number;
  /** Every note but the fakes, in time order. */
  readonly targets: LaneTarget[] = [];
  private readonly keys: Lane[];

  constructor(
    ruleset: Ruleset,
    readonly notes: LaneNote[],
    readonly lanes: number,
  ) {
    super(laneScoring(ruleset), laneInfo(ruleset).grades);
    this.rules = laneRules(ruleset, lanes);
    this.grips = new Grips(this);
    this.keys = Array.from({ length: lanes }, () => new Lane());
    this.placeNotes();
    this.lastDecision = this.targets.reduce(
      (last, { time, window, end }) => Math.max(last, time + window, end),
      0,
    );
  }

  private placeNotes(): void {
    const { windows, scoresChordsOnce } = this.rules;
    let chord: Chord = { open: 0, hasMiss: false };
    for (const [index, note] of [...this.notes.entries()].sort(([, a], [, b]) => a.time - b.time)) {
      if (note.kind === "fake") continue;
      if (!scoresChordsOnce || note.time !== this.targets.at(-1)?.note.time) {
        chord = { open: 0, hasMiss: false };
      }
      const group = note.kind === "tap" && !note.flick ? "plain" : "others";
      const target =
        note.kind === "mine"
          ? new Mine(this, note, index)
          : new Arrow(this, note, index, windows[group], chord);
      const queue = note.kind === "mine" ? "mines" : note.kind === "lift" ? "lifts" : group;
      this.keys[note.lane]?.[queue].add(target);
      this.targets.push(target);
    }
  }

  override isDown(lane: number): boolean {
    return this.keys[lane]?.isDown ?? false;
  }

  /** Scores the end of a hold, or a mine. */
  score(note: number, award: Award, now: number): void {
    this.record(note, award.grade, now);
    this.tally.add(note, award, now);
  }

  protected take(input: Input, now: number): void {
    if (input.type !== "press" && input.type !== "release") return;
    const lane = this.keys[input.lane] as Lane;
    lane.isDown = input.type === "press";
    const target = lane.isDown
      ? this.pickForPress(lane, now)
      : lane.lifts.pick(now, this.rules.picksEarliest);
    target?.strike(now);
    this.grips.keyChanged(input.lane, lane.isDown, now);
  }

  private pickForPress(lane: Lane, now: number): LaneTarget | undefined {
    const { picksEarliest } = this.rules;
    const away = ({ time }: LaneTarget) => (picksEarliest ? 0 : Math.abs(time - now));
    const plain = lane.plain.pick(now, picksEarliest);
    const other = lane.others.pick(now, picksEarliest);
    const mine = lane.mines.pick(now, picksEarliest);

    let note = plain ?? other;
    if (plain && other) {
      const lead =
        away(plain) - away(other) || plain.time - other.time || plain.order - other.order;
      if (lead > 0) note = other;
    }
    return mine && (!note || away(mine) < away(note)) ? mine : note;
  }
}
