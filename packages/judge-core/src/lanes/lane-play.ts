import type { LaneChart, LaneNote } from "@rhythmkit/chart";
import { isLong } from "../notes.ts";
import { Play } from "../play/play.ts";
import type { Input } from "../types.ts";
import { type Chord, Head, type Tail } from "./head.ts";
import { HeldTail } from "./held-tail.ts";
import { HoldKeys } from "./hold-keys.ts";
import { isPlain, Lane, type LaneTarget } from "./lane.ts";
import { type LaneRuleset, laneScoring } from "./lane-ruleset.ts";
import { Mine } from "./mine.ts";
import { ReleasedTail } from "./released-tail.ts";
import { type LaneRules, laneRules } from "./rules.ts";

/** A hold of no length is a tap to a ruleset that judges releases. */
const hasRelease = (note: LaneNote) => isLong(note) && note.duration > 0;

/** How many verdicts a perfect play has where releases are judged. */
function countVerdicts(notes: LaneNote[]): number {
  const heads = notes.filter(({ kind }) => kind !== "mine" && kind !== "fake");
  return heads.length + heads.filter(hasRelease).length;
}

/** A play with one key for each lane. */
export class LanePlay extends Play {
  readonly rules: LaneRules;
  readonly notes: LaneNote[];
  readonly lanes: number;
  readonly lastDecision: number;
  /** Every note but the fakes, in time order. */
  readonly targets: LaneTarget[] = [];
  private readonly keys: Lane[];
  private readonly holdKeys: HoldKeys;

  /** The chart's notes must be rounded. */
  constructor({ info, forChart, formula }: LaneRuleset, chart: LaneChart, rate: number) {
    const ruleset = forChart(chart);
    super(laneScoring(ruleset, formula?.(countVerdicts(chart.notes))), info.grades);
    this.notes = chart.notes;
    this.lanes = chart.lanes;
    this.rules = laneRules(ruleset, chart.lanes, rate);
    this.holdKeys = new HoldKeys(this);
    this.keys = Array.from({ length: chart.lanes }, () => new Lane(this.rules));
    this.placeNotes();
    this.lastDecision = this.targets.reduce((last, target) => {
      const tail = target instanceof Head ? target.tail : undefined;
      return Math.max(last, target.time + target.window, tail?.closes ?? 0);
    }, 0);
  }

  private placeNotes(): void {
    let chord: Chord = { size: 0, open: 0, hasMiss: false };
    for (const [index, note] of [...this.notes.entries()].sort(([, a], [, b]) => a.time - b.time)) {
      if (note.kind === "fake") continue;
      if (!this.rules.scoresChordsOnce || note.time !== this.targets.at(-1)?.note.time) {
        chord = { size: 0, open: 0, hasMiss: false };
      }
      const target =
        note.kind === "mine" ? new Mine(this, note, index) : this.createHead(note, index, chord);
      this.keyOf(note).add(target);
      this.targets.push(target);
    }
  }

  private createHead(note: LaneNote, index: number, chord: Chord): Head {
    const { plain, others } = this.rules.windows;
    const head = new Head(this, note, index, isPlain(note) ? plain : others, chord);
    head.tail = this.createTail(head);
    return head;
  }

  private createTail(head: Head): Tail | undefined {
    const { note } = head;
    const { releases } = this.rules;
    if (!releases) return isLong(note) ? new HeldTail(this, head, this.holdKeys) : undefined;
    if (!hasRelease(note)) return undefined;
    return new ReleasedTail(this, head, releases, this.keyOf(note).tails);
  }

  private keyOf({ lane }: { lane: number }): Lane {
    return this.keys[lane] as Lane;
  }

  override isDown(lane: number): boolean {
    return this.keys[lane]?.isDown ?? false;
  }

  protected apply(input: Input, now: number): void {
    if (input.type !== "press" && input.type !== "release") return;
    const key = this.keyOf(input);
    if (input.type === "press") key.press(now);
    else key.release(now);
    this.holdKeys.keyChanged(input.lane, key.isDown, now);
  }
}
