import { ChartError } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { isRoomId } from "../protocol/ids.ts";
import { PROTOCOL_LIMITS, RELAY_LIMITS, type RelayLimits, WAITS } from "../protocol/limits.ts";
import { parseClientMessage } from "../protocol/parse.ts";
import type { ClientMessage, Farewell, RelayMessage, Sent } from "../protocol/types.ts";
import { Allowance } from "./allowance.ts";
import { Room } from "./room.ts";
import type { Line, Seat } from "./seat.ts";

/** One end of something that carries whole texts in order, such as a WebSocket. */
export interface Wire {
  /**
   * It must not call back before it returns, and nor must `close`. A text that `canWait` may be
   * held for some milliseconds, to go out with others.
   */
  send(text: string, canWait?: boolean): void;
  close(): void;
}

/** What to call when something happens on a wire. Times are milliseconds on a steady clock. */
export interface WireListener {
  receive(text: string, now: number): void;
  closed(now: number): void;
}

/** How a relay is set up. */
export interface HubOptions {
  limits?: Partial<RelayLimits>;
  /** Ids of rooms that anyone with the link may open, for a link that is made in advance. */
  standingRooms?: readonly string[];
}

interface Caller extends Line {
  roomId: string;
  heardAt: number;
  messages: Allowance;
  bytes: Allowance;
  place?: { room: Room; seat: Seat };
}

/** A relay as a pure state machine: the same calls always give the same messages. */
export class Hub {
  readonly limits: Readonly<RelayLimits>;
  readonly #standingRooms: readonly string[];
  readonly #rooms = new Map<string, Room>();
  readonly #callers = new Set<Caller>();
  #now = 0;
  #beatAt = 0;
  #lastSent: { message: RelayMessage; text: string } | undefined;

  /** @throws ChartError for a limit that is not a number from 0 up. */
  constructor({ limits, standingRooms = [] }: HubOptions = {}) {
    const settled = { ...RELAY_LIMITS };
    for (const name of Object.keys(settled) as (keyof RelayLimits)[]) {
      const limit = limits?.[name] ?? settled[name];
      if (!(limit >= 0)) throw unexpected("0 or more", limit, `limits.${name}`, "invalid-option");
      settled[name] = limit;
    }
    this.limits = settled;
    this.#standingRooms = standingRooms;
  }

  get roomCount(): number {
    return this.#rooms.size;
  }

  /** Takes a new connection, whose address named this room. */
  connect(roomId: string, wire: Wire, now: number): WireListener {
    const caller: Caller = {
      roomId,
      heardAt: now,
      messages: new Allowance(this.limits.messagesPerSecond),
      bytes: new Allowance(this.limits.bytesPerSecond),
      send: (message) => wire.send(this.#textOf(message), message.type === "inputs"),
      hangUp: (reason) => {
        if (!this.#callers.delete(caller)) return;
        if (reason) caller.send({ type: "bye", reason });
        wire.close();
        const { room, seat } = caller.place ?? {};
        if (!room || !seat) return;
        if (reason && reason !== "replaced") room.leave(seat);
        else room.drop(seat, caller, this.#now);
      },
    };
    this.#now = now;
    this.#callers.add(caller);
    // Twice the seats, since each player's new link may come before the old one is seen to be dead.
    const most = 2 * PROTOCOL_LIMITS.players * this.limits.rooms;
    if (this.#callers.size > most) caller.hangUp("relay-full");
    return {
      receive: (text, now) => this.#receive(caller, text, now),
      closed: (now) => {
        this.#now = now;
        caller.hangUp();
      },
    };
  }

  /** Call about ten times a second. */
  tick(now: number): void {
    this.#now = now;
    const beats = now - this.#beatAt >= WAITS.beat;
    if (beats) this.#beatAt = now;
    for (const caller of this.#callers) {
      if (now - caller.heardAt > WAITS.silence) caller.hangUp();
      else if (beats && caller.place) caller.send({ type: "beat" });
    }
    for (const [id, room] of this.#rooms) {
      room.tick(now);
      if (room.seats.length === 0) this.#rooms.delete(id);
    }
    this.#shedInputs();
  }

  /** Tells everyone that the relay is stopping, and forgets every room. */
  close(): void {
    for (const caller of this.#callers) this.#dismiss(caller, "stopping");
    this.#rooms.clear();
  }

  /** A room sends one message to each of its seats in turn. */
  #textOf(message: RelayMessage): string {
    if (this.#lastSent?.message !== message) {
      this.#lastSent = { message, text: JSON.stringify(message) };
    }
    return this.#lastSent.text;
  }

  #receive(caller: Caller, text: string, now: number): void {
    if (!this.#callers.has(caller)) return;
    this.#now = now;
    caller.heardAt = now;
    let message: ClientMessage;
    try {
      message = parseClientMessage(text);
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      caller.hangUp(error.code === "unsupported-version" ? "other-version" : "bad-message");
      return;
    }
    const { place } = caller;
    // A piece that was asked for has been paid for by the guest's own rate.
    if (message.type === "piece" && place?.room.deliver(place.seat, message)) return;
    const isAllowed = caller.messages.spend(1, now) && caller.bytes.spend(text.length, now);

    if (!isAllowed) caller.hangUp("too-fast");
    else if (message.type === "join" && !place) this.#join(caller, message, now);
    else if (message.type === "join" || !place) caller.hangUp("bad-message");
    else if (message.type === "ping") caller.send({ type: "pong", sent: message.sent, now });
    else if (message.type !== "leave") place.room.receive(place.seat, message, now);
    else {
      place.room.leave(place.seat);
      caller.hangUp();
    }
  }

  #join(caller: Caller, join: Sent<"join">, now: number): void {
    const { roomId } = caller;
    const mayOpen = isRoomId(roomId) && (join.create || this.#standingRooms.includes(roomId));
    if (mayOpen && !this.#rooms.has(roomId) && this.#rooms.size < this.limits.rooms) {
      this.#rooms.set(roomId, new Room(this.limits));
    }
    const room = this.#rooms.get(roomId);
    const seat = room?.join(caller, join, now);
    if (room && seat) caller.place = { room, seat };
    else if (room) caller.hangUp("room-full");
    else caller.hangUp(mayOpen ? "relay-full" : "no-room");
  }

  /** Sends a caller away with its whole room, so the others need not hear that it has left. */
  #dismiss(caller: Caller, reason: Farewell): void {
    caller.place = undefined;
    caller.hangUp(reason);
  }

  #shedInputs(): void {
    const rooms = [...this.#rooms].map(([id, { inputCount }]) => ({ id, inputCount }));
    const held = rooms.reduce((sum, { inputCount }) => sum + inputCount, 0);
    if (held <= this.limits.heldInputs) return;
    const largest = rooms.reduce((most, room) => (room.inputCount > most.inputCount ? room : most));
    this.#rooms.delete(largest.id);
    for (const caller of this.#callers) {
      if (caller.roomId === largest.id) this.#dismiss(caller, "relay-full");
    }
  }
}
