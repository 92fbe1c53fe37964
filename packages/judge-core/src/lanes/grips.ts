import type { LaneNote } from "@rhythmkit/chart";
import { NEVER, ORDER, type Task } from "../play/agenda.ts";
import { clamp } from "../units.ts";
import type { Arrow } from "./arrow.ts";
import type { LanePlay } from "./lane-play.ts";

/** The running holds that the same keys keep alive. One deadline serves them all. */
class Grip implements Task {
  due = NEVER;
  readonly order = ORDER.beforeNotes;
  private holds: Arrow[] = [];
  /** When the keys last kept it alive. */
  private since = 0;

  constructor(
    private readonly play: LanePlay,
    private readonly lanes: number[],
    private readonly rollWindow: number | undefined,
  ) {}

  add(hold: Arrow): void {
    this.holds.push(hold);
  }

  keyChanged(isPress: boolean, now: number): void {
    while (this.holds.at(-1)?.phase === "done") this.holds.pop();
    if (this.holds.length === 0) return;
    const { play, rollWindow } = this;
    if (rollWindow) {
      if (isPress) this.expire(now, rollWindow);
    } else if (this.lanes.some((lane) => play.isDown(lane))) {
      play.agenda.schedule(this, NEVER);
    } else if (this.due === NEVER) {
      this.expire(now, play.rules.holds.window);
    }
  }

  private expire(now: number, window: number): void {
    this.since = now;
    this.play.agenda.schedule(this, now + window);
  }

  wake(now: number): void {
    for (const hold of this.holds) hold.letGo(this.since, now);
    this.holds = [];
  }
}

/** Finds the grip of each hold, roll and slide, and tells the grips about their keys. */
export class Grips {
  private readonly byKeys = new Map<string, Grip>();
  private readonly byLane: Grip[][];

  constructor(private readonly play: LanePlay) {
    this.byLane = Array.from({ length: play.lanes }, () => []);
  }

  /** A slide is kept alive by the key of any lane that it crosses. */
  of({ lane, kind, path = [] }: LaneNote): Grip {
    const { play } = this;
    let [first, last] = [lane, lane];
    for (const point of path) {
      const crossed = clamp(Math.round(point.lane), 0, play.lanes - 1);
      first = Math.min(first, crossed);
      last = Math.max(last, crossed);
    }
    const rollWindow = kind === "roll" ? play.rules.holds.rollWindow : undefined;
    const keys = `${first},${last},${rollWindow}`;
    let grip = this.byKeys.get(keys);
    if (!grip) {
      const lanes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      grip = new Grip(play, lanes, rollWindow);
      this.byKeys.set(keys, grip);
      for (const crossed of lanes) this.byLane[crossed]?.push(grip);
    }
    return grip;
  }

  keyChanged(lane: number, isPress: boolean, now: number): void {
    for (const grip of this.byLane[lane] ?? []) grip.keyChanged(isPress, now);
  }
}
