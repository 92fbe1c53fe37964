import type { JudgeEvent, RulesetInfo, Standing } from "@rhythmkit/judge-core";
import type { OwnFigures } from "./messages.ts";
import { scoreOf } from "./score.ts";
import type { PerformanceStatus } from "./status.ts";

/** Keeps the `performance` section. It is replaced on every change, so sent messages stay as sent. */
export class Tally {
  performance: PerformanceStatus;
  own: OwnFigures;
  readonly #ruleset: RulesetInfo;

  constructor(standing: Standing, ruleset: RulesetInfo) {
    this.#ruleset = ruleset;
    this.own = ownFigures(standing);
    this.performance = {
      ...scoreOf(standing, ruleset),
      passedNotes: 0,
      hitNotes: 0,
      missedNotes: 0,
      lastNoteScore: 0,
      passedBombs: 0,
      hitBombs: 0,
      combo: 0,
      maxCombo: 0,
      multiplier: 0,
      multiplierProgress: 0,
      batteryEnergy: null,
      softFailed: false,
      relativeScore: 1,
      currentSongTime: 0,
      energy: standing.health,
    };
  }

  set(fields: Partial<PerformanceStatus>): void {
    this.performance = { ...this.performance, ...fields };
  }

  /** Counts a note or mine, or with a `step` of -1 takes it back. */
  count({ type }: JudgeEvent, step = 1): void {
    for (const counter of COUNTERS[type] ?? []) {
      this.set({ [counter]: this.performance[counter] + step, multiplier: 1 });
    }
  }

  /** Takes back what a late input has undone. */
  rewind({ undone, standing }: Extract<JudgeEvent, { type: "rewind" }>): void {
    for (const event of undone) this.count(event, -1);
    if (undone.some(({ type }) => type === "fail")) this.set({ softFailed: false });
    this.takeCombo(standing);
    this.takeScore(standing);
  }

  /** Takes all of a standing but its score, which `noteCut` must not yet show. */
  takeCombo({ combo, maxCombo, health }: Standing): void {
    this.set({ combo, maxCombo, energy: health });
  }

  takeScore(standing: Standing): void {
    this.own = ownFigures(standing);
    this.set({ ...scoreOf(standing, this.#ruleset), relativeScore: standing.accuracy });
  }

  /** Whether the score or the combo has moved since `before`. */
  differsFrom(before: PerformanceStatus): boolean {
    return SHOWN.some((field) => before[field] !== this.performance[field]);
  }
}

function ownFigures({ score, rank, exScore }: Standing): OwnFigures {
  return exScore === undefined ? { score, rank } : { score, rank, exScore };
}

const COUNTERS: Partial<Record<JudgeEvent["type"], Counter[]>> = {
  hit: ["passedNotes", "hitNotes"],
  miss: ["passedNotes", "missedNotes"],
  "mine-hit": ["passedBombs", "hitBombs"],
  "mine-avoided": ["passedBombs"],
};

type Counter = "passedNotes" | "hitNotes" | "missedNotes" | "passedBombs" | "hitBombs";

const SHOWN = ["rawScore", "score", "currentMaxScore", "relativeScore", "rank", "combo"] as const;
