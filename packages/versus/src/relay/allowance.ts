/** A link that has stalled delivers this many seconds of messages at once. */
const BURST_SECONDS = 10;

/** A token bucket. */
export class Allowance {
  readonly #perSecond: number;
  #left = Infinity;
  #countedAt = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  /** Says whether there was enough. */
  spend(amount: number, now: number): boolean {
    const earned = ((now - this.#countedAt) / 1000) * this.#perSecond;
    this.#left = Math.min(this.#left + earned, this.#perSecond * BURST_SECONDS) - amount;
    this.#countedAt = now;
    return this.#left >= 0;
  }
}
