import { PROTOCOL_LIMITS, type RelayLimits, WAITS } from "../protocol/limits.ts";
import type { ChartPick, ClientMessage, RoomView, Sent } from "../protocol/types.ts";
import { Courier } from "./courier.ts";
import { RoundRecord } from "./round.ts";
import { createSeat, type Line, memberOf, type Seat } from "./seat.ts";

/** One room's state. It reads no clock and touches nothing outside itself but its lines. */
export class Room {
  /** In the order of arrival. The first is the host's. */
  #seats: Seat[] = [];
  #lastId = 0;
  #turn = 0;
  #pick: ChartPick | undefined;
  #round: RoundRecord | undefined;
  #announced = "";
  readonly #limits: RelayLimits;
  readonly #courier: Courier;

  constructor(limits: RelayLimits) {
    this.#limits = limits;
    this.#courier = new Courier(limits);
  }

  get seats(): readonly Seat[] {
    return this.#seats;
  }

  get inputCount(): number {
    return this.#round?.inputCount ?? 0;
  }

  /** Gives a line the seat that its key has, or else a new one if any is free. */
  join(line: Line, { key, name, since, sent, have }: Sent<"join">, now: number): Seat | undefined {
    const seat = this.#seats.find((each) => each.key === key) ?? this.#addSeat(key);
    if (!seat) return undefined;
    const former = seat.line;
    seat.line = line;
    former?.hangUp(since === seat.since ? undefined : "replaced");
    seat.since = since;
    seat.name = name;
    seat.sent = new Map(have?.round === this.#round?.view.id ? have?.counts : []);
    const held = this.#round?.countOf(seat.id) ?? 0;
    line.send({ type: "welcome", you: seat.id, held, sent, now, room: this.#view() });
    this.#announce();
    return seat;
  }

  drop(seat: Seat, line: Line, now: number): void {
    if (seat.line !== line) return;
    seat.line = undefined;
    seat.droppedAt = now;
    this.#announce();
  }

  leave(seat: Seat): void {
    this.#seats = this.#seats.filter((each) => each !== seat);
    this.#round?.end(seat.id);
    this.#announce();
  }

  /** A message that is late, or not its sender's to send, changes nothing. */
  receive(seat: Seat, message: ClientMessage, now: number): void {
    const [host = seat] = this.#seats;
    switch (message.type) {
      case "inputs":
        this.#takeInputs(seat, message);
        return;
      case "name":
        seat.name = message.name;
        break;
      case "status":
        if (message.turn !== this.#turn) return;
        seat.status = message.status;
        seat.touch = message.touch;
        break;
      case "end":
        if (message.round === this.#round?.view.id) this.#round.end(seat.id, message.claim);
        break;
      case "want":
        // A song waits for the round to end, so that sending it never slows the host's play.
        if (message.playHash !== this.#pick?.playHash || this.#round?.isRunning) return;
        this.#courier.ask(seat, host, message, now);
        return;
      default:
        if (seat === host) this.#obeyHost(host, message, now);
    }
    this.#announce();
  }

  /** Says whether the piece was the host's answer to a guest. */
  deliver(seat: Seat, piece: Sent<"piece">): boolean {
    if (seat !== this.#seats[0]) return false;
    const isPicked = piece.playHash === this.#pick?.playHash;
    const guest = this.#seats.find(({ id }) => isPicked && id === piece.to);
    const wasWanted = this.#courier.deliver(guest, piece);
    this.#announce();
    return wasWanted;
  }

  tick(now: number): void {
    const wait = this.#seats.length === 1 ? WAITS.lastSeat : WAITS.seat;
    for (const seat of this.#seats) {
      if (seat.line) this.#round?.catchUp(seat);
      else if (now - seat.droppedAt > wait) this.leave(seat);
    }
    if (!this.#round?.isOverdue(now)) return;
    for (const { id } of this.#round.view.plays) this.#round.end(id);
    this.#announce();
  }

  #addSeat(key: string): Seat | undefined {
    if (this.#seats.length >= PROTOCOL_LIMITS.players) return undefined;
    const seat = createSeat(++this.#lastId, key);
    this.#seats.push(seat);
    return seat;
  }

  #obeyHost(host: Seat, message: ClientMessage, now: number): void {
    if (message.type === "pick") {
      this.#pick = message.pick;
      this.#nextTurn(now);
    } else if (message.type === "start" && message.turn === this.#turn) {
      this.#start(host, now);
    } else if (message.type === "no-song") {
      const guest = this.#seats.find(({ id }) => id === message.to);
      if (guest) this.#courier.refuse(guest, message.reason);
    }
  }

  /** Whoever is not ready sits the round out, so that nobody can hold up the rest. */
  #start(host: Seat, now: number): void {
    const players = this.#seats.filter(({ line, status }) => line && status === "ready");
    if (!this.#pick || this.#round?.isRunning || players.length < 2) return;
    if (!players.includes(host)) return;
    this.#nextTurn(now);
    this.#round = new RoundRecord(this.#turn, this.#pick, players, now);
    for (const seat of this.#seats) seat.sent.clear();
  }

  /** Turns follow the clock, so that a room which is opened again never repeats one. */
  #nextTurn(now: number): void {
    this.#turn = Math.max(this.#turn + 1, Math.floor(now));
    for (const seat of this.#seats) {
      seat.status = "looking";
      seat.progress = 0;
      seat.wants = undefined;
    }
  }

  #takeInputs(seat: Seat, run: Sent<"inputs">): void {
    const round = this.#round;
    if (!round?.add(seat.id, run)) return;
    round.tell(this.#seats, seat.id);
    if (round.countOf(seat.id) <= this.#limits.inputsPerPlay) return;
    round.end(seat.id);
    this.#announce();
  }

  #view(): RoomView {
    const [host, members] = [this.#seats[0]?.id ?? 0, this.#seats.map(memberOf)];
    return { host, members, turn: this.#turn, pick: this.#pick, round: this.#round?.view };
  }

  #announce(): void {
    const room = this.#view();
    const text = JSON.stringify(room);
    if (text === this.#announced) return;
    this.#announced = text;
    for (const { line } of this.#seats) line?.send({ type: "room", room });
  }
}
