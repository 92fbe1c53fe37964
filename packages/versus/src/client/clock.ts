const SAMPLES = 16;

/** Estimates the relay's clock as NTP does: from the recent exchange that took the least time. */
export class RelayClock {
  #samples: { roundTrip: number; lead: number }[] = [];

  /** A ping left at `sent` and its answer came at `now`, having read `relayTime` on the way. */
  note(sent: number, relayTime: number, now: number): void {
    const sample = { roundTrip: now - sent, lead: relayTime - (sent + now) / 2 };
    this.#samples = [...this.#samples.slice(1 - SAMPLES), sample];
  }

  /** For a new link: a device's clock may have stood still while it slept. */
  reset(): void {
    this.#samples = [];
  }

  /** Out by at most half of the best round trip. */
  toLocal(relayTime: number): number {
    const [best] = this.#samples.toSorted((a, b) => a.roundTrip - b.roundTrip);
    return relayTime - (best?.lead ?? 0);
  }
}
