import { clamp } from "@rhythmkit/chart/format";
import type { Input } from "@rhythmkit/judge-core";
import { InputLog, NUMBERS_PER_INPUT, packInput } from "../protocol/input-log.ts";
import { PROTOCOL_LIMITS } from "../protocol/limits.ts";
import {
  type Claim,
  type ClientMessage,
  type Heard,
  isOver,
  type Play,
  type Round,
} from "../protocol/types.ts";

/** A round as one client follows it, and that client's own part in it. */
export interface LiveRound {
  readonly view: Round;
  /** When the music starts, on the client's own clock. */
  readonly startsAt: number;
  /** This client's play, unless it sits the round out. */
  readonly own: Play | undefined;
  /** Whether to be playing now. After a reload that waits for `inputsOf(own.id)` to come back. */
  readonly isDue: boolean;
  /** Whether every play has ended and all inputs are here, so that `judgeRound` can be called. */
  readonly isComplete: boolean;
  /** Up to `most` of a player's inputs from index `from` on, as far as they have arrived. */
  inputsOf(player: number, from?: number, most?: number): Input[];
  /** The song time before which all of a player's inputs are here. */
  knownUntil(player: number): number;
  /** Queues one of this client's inputs, as its judge took it. It never waits for the network. */
  input(input: Input): void;
  /** Tells the others how far the song has got, so that an idle player's misses count. */
  reach(songTime: number): void;
  /** Ends this client's play with its result, or without one to give up. */
  end(claim?: Claim): void;
}

const SEND_EVERY_MS = 50;
const IDLE_SONG_MS = 250;

export class RoundFollower implements LiveRound {
  view: Round;
  readonly #ownId: number;
  readonly #toLocal: (relayTime: number) => number;
  /** The relay's copies, this client's own among them. Only these are judged. */
  readonly #heard = new Map<number, { log: InputLog; until: number }>();
  /** How many of this client's inputs the relay held before this page began to make any. */
  readonly #inherited: number;
  readonly #made = new InputLog();
  #reached = -(2 ** 31);
  #end: { claim?: Claim } | undefined;
  #sent = { count: 0, until: this.#reached, at: -Infinity, end: false };

  constructor(view: Round, ownId: number, held: number, toLocal: (relayTime: number) => number) {
    this.view = view;
    this.#ownId = ownId;
    this.#inherited = held;
    this.#toLocal = toLocal;
    for (const { id } of view.plays) this.#heard.set(id, { log: new InputLog(), until: -Infinity });
  }

  get startsAt(): number {
    return this.#toLocal(this.view.startsAt);
  }

  get own(): Play | undefined {
    return this.view.plays.find(({ id }) => id === this.#ownId);
  }

  get isDue(): boolean {
    if (!this.own || this.own.end || this.#end) return false;
    return this.#countOf(this.#ownId) >= this.#inherited;
  }

  get isComplete(): boolean {
    return isOver(this.view) && this.view.plays.every((play) => this.#isWhole(play));
  }

  /** For a `join`, so that the relay sends only what is missing. */
  get have(): { round: number; counts: [number, number][] } {
    const { id: round, plays } = this.view;
    return { round, counts: plays.map(({ id }) => [id, this.#countOf(id)]) };
  }

  inputsOf(player: number, from?: number, most?: number): Input[] {
    return this.#heard.get(player)?.log.inputs(from, most) ?? [];
  }

  knownUntil(player: number): number {
    const play = this.view.plays.find(({ id }) => id === player);
    if (play && this.#isWhole(play)) return Infinity;
    return (this.#heard.get(player)?.until ?? -Infinity) / 1000;
  }

  input(input: Input): void {
    if (!this.#end) this.#made.add(this.#made.length, packInput(input));
  }

  reach(songTime: number): void {
    this.#reached = clamp(Math.floor(songTime * 1000), this.#reached, 2 ** 31 - 1);
  }

  end(claim?: Claim): void {
    // A judge's whole `Result` is a claim, but its judgements are not for sending.
    const figures = claim && {
      score: claim.score,
      accuracy: claim.accuracy,
      maxCombo: claim.maxCombo,
    };
    this.#end ??= { claim: figures };
  }

  hear({ round, player, from, inputs, until }: Heard<"inputs">): void {
    const heard = this.#heard.get(player);
    if (round !== this.view.id || !heard?.log.add(from, inputs)) return;
    heard.until = Math.max(heard.until, until);
  }

  /** After a welcome: whatever the relay does not hold was lost on the way. */
  resumeFrom(held: number): void {
    this.#sent.count = Math.max(held - this.#inherited, 0);
    this.#sent.end = false;
  }

  /** The next message that is due, if any. */
  next(now: number): ClientMessage | undefined {
    const sent = this.#sent;
    if (!this.own || this.own.end || sent.end || now - sent.at < SEND_EVERY_MS) return undefined;
    const round = this.view.id;
    const inputs = this.#made.packed(sent.count, PROTOCOL_LIMITS.inputsPerMessage);
    if (inputs.length === 0 && this.#end) {
      sent.end = true;
      return { type: "end", round, ...this.#end };
    }
    if (inputs.length === 0 && this.#reached - sent.until < IDLE_SONG_MS) return undefined;

    const from = this.#inherited + sent.count;
    sent.count += inputs.length / NUMBERS_PER_INPUT;
    sent.at = now;
    if (sent.count >= this.#made.length) sent.until = this.#reached;
    return { type: "inputs", round, from, inputs, until: sent.until };
  }

  #countOf(player: number): number {
    return this.#heard.get(player)?.log.length ?? 0;
  }

  #isWhole({ id, end }: Play): boolean {
    return end !== undefined && this.#countOf(id) >= end.count;
  }
}
