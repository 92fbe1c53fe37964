import { createTimeline, sortByTime, type Timeline } from "@rhythmkit/chart";
import { toBeat, toTick } from "../ticks.ts";
import { type Grid, TOLERANCE } from "./grid.ts";

/** An instant that needs a row. Notes at one instant share one spot, across charts too. */
export interface Spot {
  tick: number;
  time: number;
  /**
   * Set when no tick is at `time`, so that the tempo must bend to bring one there. It is the time
   * of the last note that shares the spot.
   */
  looseUntil?: number;
}

/** A head or tail that is looking for its spot. */
export interface Moment {
  time: number;
  /** Where the source had it. */
  beat: number | undefined;
  /** Whether it must stay out of warps. */
  isJudged?: boolean;
  spot?: Spot | undefined;
}

export const bySpot = (a: Spot, b: Spot) => a.time - b.time || a.tick - b.tick;

/** Hands out the spots of one grid. */
export class Spots {
  /** Without fake segments, which give way to the notes. */
  readonly timeline: Timeline;
  readonly #shift: number;
  readonly #onTicks = new Map<number, Spot>();
  readonly #betweenTicks = new Map<number, Spot>();

  constructor({ timing, shift }: Grid) {
    this.timeline = createTimeline({ ...timing, fakes: [] });
    this.#shift = shift;
  }

  /** Gives each moment its spot. */
  locate(moments: Moment[]): void {
    for (const moment of moments) moment.spot = this.#fit(moment);
    let open: Spot | undefined;
    for (const moment of sortByTime(moments.filter(({ spot }) => !spot))) {
      if (!open || moment.time - open.time > TOLERANCE) open = this.between(moment.time);
      open.looseUntil = moment.time;
      moment.spot = open;
    }
  }

  at(tick: number): Spot {
    const spot = this.#onTicks.get(tick) ?? { tick, time: this.timeline.timeAt(toBeat(tick)) };
    this.#onTicks.set(tick, spot);
    return spot;
  }

  /** A spot at exactly this time, which never comes earlier. */
  between(time: number): Spot {
    const tick = toTick(this.timeline.beatAt(time));
    const spot = this.#betweenTicks.get(time) ?? { tick, time, looseUntil: time + TOLERANCE };
    this.#betweenTicks.set(time, spot);
    return spot;
  }

  #fit({ time, beat, isJudged }: Moment): Spot | undefined {
    const { timeline } = this;
    const attempt = (candidate: number) => {
      const tick = toTick(candidate);
      const lands = tick >= 0 && Math.abs(timeline.timeAt(toBeat(tick)) - time) <= TOLERANCE;
      return lands && !(isJudged && timeline.isFake(toBeat(tick))) ? this.at(tick) : undefined;
    };
    // The last two find the far side of a warp, and a delay that has only just ended.
    return (
      (beat === undefined ? undefined : attempt(beat + this.#shift)) ??
      attempt(timeline.beatAt(time)) ??
      attempt(timeline.beatAt(time + TOLERANCE)) ??
      attempt(timeline.beatAt(time - TOLERANCE))
    );
  }
}
