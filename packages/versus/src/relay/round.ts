import { InputLog } from "../protocol/input-log.ts";
import { PROTOCOL_LIMITS, WAITS } from "../protocol/limits.ts";
import {
  type ChartPick,
  type Claim,
  type Heard,
  type InputRun,
  isOver,
  type Play,
  type Round,
} from "../protocol/types.ts";
import type { Seat } from "./seat.ts";

interface Track {
  play: Play;
  log: InputLog;
  until: number;
}

const NOT_STARTED = -(2 ** 31);

/** The one record of a round. Everyone judges these inputs, so everyone gets the same table. */
export class RoundRecord {
  readonly view: Round;
  readonly #tracks = new Map<number, Track>();

  constructor(id: number, pick: ChartPick, players: Seat[], now: number) {
    const plays = players.map(({ id, name, touch }): Play => ({ id, name, touch }));
    this.view = { id, pick, startsAt: now + WAITS.countdown, plays };
    for (const play of plays) {
      this.#tracks.set(play.id, { play, log: new InputLog(), until: NOT_STARTED });
    }
  }

  get isRunning(): boolean {
    return !isOver(this.view);
  }

  get inputCount(): number {
    return this.view.plays.reduce((sum, { id }) => sum + this.countOf(id), 0);
  }

  countOf(player: number): number {
    return this.#tracks.get(player)?.log.length ?? 0;
  }

  isOverdue(now: number): boolean {
    const { startsAt, pick } = this.view;
    return this.isRunning && now > startsAt + pick.seconds * 1000 + WAITS.result;
  }

  /** Says whether the run was taken. Nothing is added to a play that has ended. */
  add(player: number, { round, from, inputs, until }: InputRun): boolean {
    const track = this.#tracks.get(player);
    if (round !== this.view.id || !track || track.play.end) return false;
    if (!track.log.add(from, inputs)) return false;
    track.until = Math.max(track.until, until);
    return true;
  }

  /** Only a play's first end counts. */
  end(player: number, claim?: Claim): void {
    const track = this.#tracks.get(player);
    if (track) track.play.end ??= { count: track.log.length, claim };
  }

  /** Sends each seat one message's worth of what it lacks of a play. Its own come back to it too. */
  tell(seats: readonly Seat[], player: number): void {
    const track = this.#tracks.get(player);
    if (!track) return;
    let message: Heard<"inputs"> | undefined;
    for (const { line, sent } of seats) {
      if (!line) continue;
      const from = Math.min(sent.get(player) ?? 0, track.log.length);
      const to = Math.min(from + PROTOCOL_LIMITS.inputsPerMessage, track.log.length);
      if (message?.from !== from) {
        const inputs = track.log.packed(from, to - from);
        const until = to === track.log.length ? track.until : NOT_STARTED;
        message = { type: "inputs", player, round: this.view.id, from, inputs, until };
      }
      sent.set(player, to);
      line.send(message);
    }
  }

  /** A backlog goes out a little at each call, so that it does not look like a slow listener's. */
  catchUp(seat: Seat): void {
    for (const [player, { log }] of this.#tracks) {
      if ((seat.sent.get(player) ?? 0) < log.length) this.tell([seat], player);
    }
  }
}
