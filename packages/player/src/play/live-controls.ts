import type { Input } from "@rhythmkit/judge-core";
import type { SongClock } from "../clock/song-clock.ts";
import type { Point } from "../geometry.ts";
import type { Controls } from "../input/controls.ts";

/** Where `LiveControls` sends its inputs. A `Judge` is one. */
export interface InputTarget {
  input(input: Input): unknown;
  /** Whether a hold that was taken in this lane is still running. */
  isHolding?(lane: number, time: number): boolean;
  /** Whether a flick is due in this lane, which a finger may take by sliding onto it. */
  awaitsFlick?(lane: number, time: number): boolean;
}

/**
 * Turns what the player does into the judge's inputs. While the clock rests, for a pause or a
 * count-in, nothing can be hit or dropped: the player only aims and takes hold of their keys again.
 */
export class LiveControls implements Controls {
  readonly #target: InputTarget;
  readonly #clock: Pick<SongClock, "timeAt" | "waitAt">;
  readonly #holders = new Map<string, number>();
  /** Holders that may have let go unseen. */
  readonly #doubted = new Set<string>();
  /** The lanes that the judge believes to be down. */
  readonly #down = new Set<number>();
  #aimInPause: Point | undefined;

  constructor(target: InputTarget, clock: Pick<SongClock, "timeAt" | "waitAt">) {
    this.#target = target;
    this.#clock = clock;
  }

  move(timeStamp: number, { x, y }: Point): void {
    const isPaused = this.#clock.waitAt(timeStamp) === Infinity;
    this.#aimInPause = isPaused ? { x, y } : undefined;
    if (!isPaused) this.#target.input({ time: this.#clock.timeAt(timeStamp), type: "move", x, y });
  }

  click(timeStamp: number): void {
    if (this.#rests(timeStamp)) return;
    this.#target.input({ time: this.#clock.timeAt(timeStamp), type: "click" });
  }

  press(timeStamp: number, holder: string, lane: number): void {
    this.#holders.set(holder, lane);
    this.#doubted.delete(holder);
    if (this.#rests(timeStamp)) return;
    const time = this.#clock.timeAt(timeStamp);
    // A second finger on a lane is a new press.
    if (this.#down.has(lane)) this.#target.input({ time, type: "release", lane });
    this.#down.add(lane);
    this.#target.input({ time, type: "press", lane });
    this.settle(timeStamp);
  }

  /** A finger keeps its lane as it flicks or follows a slide, except to swipe on to the next flick. */
  slide(timeStamp: number, holder: string, lane: number): void {
    const from = this.#holders.get(holder);
    if (from === undefined || from === lane) return;
    const time = this.#clock.timeAt(timeStamp);
    if (this.#target.isHolding?.(from, time) || !this.#target.awaitsFlick?.(lane, time)) return;
    this.press(timeStamp, holder, lane);
  }

  release(timeStamp: number, holder: string): void {
    this.#holders.delete(holder);
    this.#doubted.delete(holder);
    this.settle(timeStamp);
  }

  /** A page without focus is not told when keys come up. Each is trusted to the end of its hold. */
  loseFocus(): void {
    for (const holder of this.#holders.keys()) this.#doubted.add(holder);
  }

  isHeld(lane: number): boolean {
    return [...this.#holders.values()].includes(lane);
  }

  /** Tells the judge what changed while the clock rested. Call it once a frame. */
  settle(timeStamp: number): void {
    if (this.#aimInPause) this.move(timeStamp, this.#aimInPause);
    if (this.#rests(timeStamp)) return;
    const time = this.#clock.timeAt(timeStamp);
    for (const [holder, lane] of this.#holders) {
      if (!this.#doubted.has(holder) || this.#target.isHolding?.(lane, time)) continue;
      this.#holders.delete(holder);
    }
    for (const lane of this.#down) {
      if (this.isHeld(lane)) continue;
      this.#down.delete(lane);
      this.#target.input({ time, type: "release", lane });
    }
  }

  #rests(timeStamp: number): boolean {
    return this.#clock.waitAt(timeStamp) > 0;
  }
}
