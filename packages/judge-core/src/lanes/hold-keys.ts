import type { LaneNote } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import { NEVER, ORDER, type Task } from "../play/agenda.ts";
import type { LaneContext } from "./rules.ts";

/** A hold whose head has been hit. */
interface RunningHold {
  readonly phase: string;
  letGo(since: number, now: number): void;
}

/** The running holds that the same keys keep alive. One deadline serves them all. */
class HoldGroup implements Task {
  due = NEVER;
  readonly order = ORDER.beforeNotes;
  private holds: RunningHold[] = [];
  /** When the keys last kept it alive. */
  private since = 0;

  constructor(
    private readonly play: LaneContext,
    private readonly lanes: number[],
    private readonly rollWindow: number | undefined,
  ) {}

  add(hold: RunningHold): void {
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

/** Finds the group of each hold, roll and slide, and tells the groups about their keys. */
export class HoldKeys {
  private readonly byKeys = new Map<string, HoldGroup>();
  private readonly byLane: HoldGroup[][];

  constructor(private readonly play: LaneContext) {
    this.byLane = Array.from({ length: play.lanes }, () => []);
  }

  /** A slide is kept alive by the key of any lane that it crosses. */
  of({ lane, kind, path = [] }: LaneNote): HoldGroup {
    const { play } = this;
    let [first, last] = [lane, lane];
    for (const point of path) {
      const crossed = clamp(Math.round(point.lane), 0, play.lanes - 1);
      first = Math.min(first, crossed);
      last = Math.max(last, crossed);
    }
    const rollWindow = kind === "roll" ? play.rules.holds.rollWindow : undefined;
    const keys = `${first},${last},${rollWindow}`;
    let group = this.byKeys.get(keys);
    if (!group) {
      const lanes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      group = new HoldGroup(play, lanes, rollWindow);
      this.byKeys.set(keys, group);
      for (const crossed of lanes) this.byLane[crossed]?.push(group);
    }
    return group;
  }

  keyChanged(lane: number, isPress: boolean, now: number): void {
    for (const group of this.byLane[lane] ?? []) group.keyChanged(isPress, now);
  }
}
