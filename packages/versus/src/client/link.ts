import { ChartError } from "@rhythmkit/chart";
import { WAITS } from "../protocol/limits.ts";
import { parseRelayMessage } from "../protocol/parse.ts";
import type { ClientMessage, Farewell, RelayMessage } from "../protocol/types.ts";
import type { Wire, WireListener } from "../relay/hub.ts";

/** Opens a wire to the room. It must not call the listener before it returns. */
export type Dial = (listener: WireListener & { opened(now: number): void }) => Wire;

/** Why a match is over for this client. */
export type Ending = Farewell | "unreachable" | "left";

/** Where a client stands with its relay. Only `ended` lasts. */
export type Connection =
  { state: "joining" | "connected" | "reconnecting" } | { state: "ended"; reason: Ending };

interface LinkOwner {
  greeting(now: number): ClientMessage;
  receive(message: RelayMessage, now: number): void;
  changed(): void;
}

const REDIAL_MS = 500;

/** Keeps a line to the relay open, dials again when it drops, and knows when to give up. */
export class Link {
  connection: Connection = { state: "joining" };
  readonly #dial: Dial;
  readonly #owner: LinkOwner;
  #wire: Wire | undefined;
  #heardAt = -Infinity;
  #pingedAt = -Infinity;
  #tickedAt = -Infinity;
  #givesUpAt = Infinity;

  constructor(dial: Dial, owner: LinkOwner) {
    this.#dial = dial;
    this.#owner = owner;
  }

  get isUp(): boolean {
    return this.connection.state === "connected";
  }

  /** Nothing is queued while the link is down: what matters is sent again after a welcome. */
  send(message: ClientMessage): void {
    if (this.isUp) this.#wire?.send(JSON.stringify(message));
  }

  tick(now: number): void {
    if (this.connection.state === "ended") return;
    // Time spent asleep was not spent trying.
    if (now - this.#tickedAt > WAITS.silence) this.#givesUpAt = now + WAITS.seat;
    this.#tickedAt = now;

    if (this.#wire && now - this.#heardAt > WAITS.silence) this.#lose(now);
    if (this.isUp) this.#ping(now);
    else if (now > this.#givesUpAt) this.end("unreachable");
    else if (!this.#wire && now - this.#heardAt >= REDIAL_MS) this.#open(now);
  }

  end(reason: Ending): void {
    if (this.connection.state === "ended") return;
    this.#wire?.close();
    this.#wire = undefined;
    this.connection = { state: "ended", reason };
    this.#owner.changed();
  }

  #open(now: number): void {
    const isCurrent = () => this.#wire === wire;
    const wire: Wire = this.#dial({
      opened: (now) => isCurrent() && wire.send(JSON.stringify(this.#owner.greeting(now))),
      receive: (text, now) => isCurrent() && this.#receive(text, now),
      closed: (now) => isCurrent() && this.#lose(now),
    });
    this.#wire = wire;
    this.#heardAt = now;
  }

  #receive(text: string, now: number): void {
    this.#heardAt = now;
    let message: RelayMessage;
    try {
      message = parseRelayMessage(text);
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      this.end("bad-message");
      return;
    }
    if (message.type === "welcome") this.connection = { state: "connected" };
    if (message.type === "bye") this.end(message.reason);
    else if (this.isUp) this.#owner.receive(message, now);
  }

  /** A little more often than the relay beats, so that each beat is answered where timers sleep. */
  #ping(now: number): void {
    if (now - this.#pingedAt < WAITS.beat / 2) return;
    this.#pingedAt = now;
    this.send({ type: "ping", sent: now });
  }

  #lose(now: number): void {
    this.#wire?.close();
    this.#wire = undefined;
    if (!this.isUp) return;
    this.#givesUpAt = now + WAITS.seat;
    this.connection = { state: "reconnecting" };
    this.#owner.changed();
  }
}
