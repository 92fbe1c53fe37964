import { createTimeline, sortByTime, type Timeline } from "@rhythmkit/chart";
import { TICKS_PER_BEAT, toBeat, toTick } from "../ticks.ts";
import { type TickTiming, TOLERANCE } from "./tick-timing.ts";

/** A time that needs a row. Notes at that time share it, across charts too. */
export interface Instant {
  tick: number;
  time: number;
  /**
   * Set when no tick is at `time`, so that the tempo must bend to bring one there. It is the time
   * of the last note that shares the instant.
   */
  looseUntil?: number;
}

/** A head or tail that is looking for its instant. */
export interface Moment {
  time: number;
  /** Where the source had it. */
  beat: number | undefined;
  /** Whether it must stay out of warps. */
  isJudged?: boolean;
  instant?: Instant | undefined;
}

export const byInstant = (a: Instant, b: Instant) => a.time - b.time || a.tick - b.tick;

/** The ticks between 16th notes, triplets, 32nds and 24ths, the plainest first. */
const PLAIN_STEPS = [12, 16, 6, 8];
/** How far from a plain beat a note may be and still be meant for it, in seconds. */
const PLAIN_REACH = 0.01;

/** Hands out the instants of one timing. */
export class Instants {
  /** Without fake segments, which give way to the notes. */
  readonly timeline: Timeline;
  readonly #shift: number;
  /** Whether the tempo bends to bring a note to a plain beat, and not just to the nearest tick. */
  readonly prefersPlainBeats: boolean;
  readonly #onTicks = new Map<number, Instant>();
  readonly #betweenTicks = new Map<number, Instant>();

  constructor({ timing, shift }: TickTiming, prefersPlainBeats: boolean) {
    this.prefersPlainBeats = prefersPlainBeats;
    this.timeline = createTimeline({ ...timing, fakes: [] });
    this.#shift = shift;
  }

  /** Gives each moment its instant. */
  locate(moments: Moment[]): void {
    for (const moment of moments) {
      const instant = this.#fit(moment);
      const isOdd =
        instant && moment.beat === undefined && instant.tick % 3 !== 0 && instant.tick % 4 !== 0;
      if (!isOdd || this.#plainTickNear(moment.time) === undefined) moment.instant = instant;
    }
    let open: Instant | undefined;
    let drift = 0;
    for (const moment of sortByTime(moments.filter(({ instant }) => !instant))) {
      if (!open || moment.time - open.time > TOLERANCE) {
        open = this.between(moment.time);
        // A stretch that is off the beat as a whole goes on as it began.
        const tick =
          this.#plainTickNear(moment.time - drift, 2 * TOLERANCE) ??
          this.#plainTickNear(moment.time);
        if (tick !== undefined) {
          open.tick = tick;
          const late = moment.time - this.timeline.timeAt(toBeat(tick));
          drift = Math.abs(late) <= PLAIN_REACH ? late : 0;
        }
      }
      open.looseUntil = moment.time;
      moment.instant = open;
    }
  }

  at(tick: number): Instant {
    const instant = this.#onTicks.get(tick) ?? { tick, time: this.timeline.timeAt(toBeat(tick)) };
    this.#onTicks.set(tick, instant);
    return instant;
  }

  /** An instant at exactly this time, which never comes earlier. */
  between(time: number): Instant {
    const tick = toTick(this.timeline.beatAt(time));
    const instant = this.#betweenTicks.get(time) ?? { tick, time, looseUntil: time + TOLERANCE };
    this.#betweenTicks.set(time, instant);
    return instant;
  }

  #plainTickNear(time: number, reach = PLAIN_REACH): number | undefined {
    if (!this.prefersPlainBeats) return undefined;
    const ticks = this.timeline.beatAt(time) * TICKS_PER_BEAT;
    return PLAIN_STEPS.map((step) => Math.round(ticks / step) * step).find(
      (tick) => tick >= 0 && Math.abs(this.timeline.timeAt(toBeat(tick)) - time) <= reach,
    );
  }

  #fit({ time, beat, isJudged }: Moment): Instant | undefined {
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
