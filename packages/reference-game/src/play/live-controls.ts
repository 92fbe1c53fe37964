import type { SongClock } from "../clock/song-clock.ts";
import type { Controls } from "../input/controls.ts";
import type { Point } from "../render/paint.ts";
import type { Performer } from "./performer.ts";

/**
 * Turns what the player does into the judge's inputs. While the clock rests, for a pause or a
 * count-in, nothing can be hit or dropped: the player only aims and takes hold of their keys again.
 */
export class LiveControls implements Controls {
  readonly #player: Pick<Performer, "input">;
  readonly #clock: Pick<SongClock, "timeAt" | "waitAt">;
  readonly #holders = new Map<string, number>();
  /** The lanes that the judge believes to be down. */
  readonly #down = new Set<number>();

  constructor(player: Pick<Performer, "input">, clock: Pick<SongClock, "timeAt" | "waitAt">) {
    this.#player = player;
    this.#clock = clock;
  }

  move(timeStamp: number, { x, y }: Point): void {
    if (this.#clock.waitAt(timeStamp) === Infinity) return;
    this.#player.input({ time: this.#clock.timeAt(timeStamp), type: "move", x, y });
  }

  click(timeStamp: number): void {
    if (this.#rests(timeStamp)) return;
    this.#player.input({ time: this.#clock.timeAt(timeStamp), type: "click" });
  }

  press(timeStamp: number, holder: string, lane: number): void {
    if (this.#holders.get(holder) === lane) return;
    this.#holders.set(holder, lane);
    if (this.#rests(timeStamp)) return;
    const time = this.#clock.timeAt(timeStamp);
    // A second finger on a lane is a new press.
    if (this.#down.has(lane)) this.#player.input({ time, type: "release", lane });
    this.#down.add(lane);
    this.#player.input({ time, type: "press", lane });
    this.settle(timeStamp);
  }

  release(timeStamp: number, holder: string): void {
    this.#holders.delete(holder);
    this.settle(timeStamp);
  }

  /** For a pause: a page without focus is not told when keys come up. */
  forgetKeys(): void {
    this.#holders.clear();
  }

  isHeld(lane: number): boolean {
    return [...this.#holders.values()].includes(lane);
  }

  /** Releases the lanes that nothing holds any more. Call it once a frame. */
  settle(timeStamp: number): void {
    if (this.#rests(timeStamp)) return;
    for (const lane of this.#down) {
      if (this.isHeld(lane)) continue;
      this.#down.delete(lane);
      this.#player.input({ time: this.#clock.timeAt(timeStamp), type: "release", lane });
    }
  }

  #rests(timeStamp: number): boolean {
    return this.#clock.waitAt(timeStamp) > 0;
  }
}
