import { PROTOCOL_LIMITS, PROTOCOL_VERSION } from "../protocol/limits.ts";
import { check, fitText } from "../protocol/parse.ts";
import { PICK } from "../protocol/schemas.ts";
import {
  type ChartPick,
  type ClientMessage,
  isOver,
  type Readiness,
  type RelayMessage,
  type RoomView,
  type Sent,
} from "../protocol/types.ts";
import { RelayClock } from "./clock.ts";
import { Download, type Fetched } from "./download.ts";
import { type Connection, type Dial, Link } from "./link.ts";
import { type LiveRound, RoundFollower } from "./live-round.ts";
import { type ShareSong, Upload } from "./upload.ts";

/** Who joins. */
export interface MatchOptions {
  name: string;
  /** From `createSecret`. Keep it across a reload to get the same seat back. */
  key: string;
  /** Opens the room if there is none of that id. */
  create?: boolean;
  /** Asked of the host when a guest wants the picked song. */
  shareSong?: ShareSong;
  /** Called whenever `connection`, `room` or a round's `isDue` or `isComplete` has changed. */
  onChange?: () => void;
}

/** One player's side of a room, as a state machine with no socket or clock. See `joinMatch`. */
export class Match {
  /** Undefined until the relay has answered. The last one stays when the match has ended. */
  room: RoomView | undefined;
  /** This client's id among the room's members. */
  you = 0;
  readonly #options: MatchOptions;
  readonly #link: Link;
  readonly #clock = new RelayClock();
  readonly #upload: Upload;
  #name: string;
  #since: number | undefined;
  #round: RoundFollower | undefined;
  #download: Download | undefined;
  #status: Sent<"status"> | undefined;
  #unsentPick: ChartPick | undefined;

  constructor(dial: Dial, options: MatchOptions) {
    this.#options = options;
    this.#name = fitText(options.name, PROTOCOL_LIMITS.nameLength);
    this.#upload = new Upload(options.shareSong);
    this.#link = new Link(dial, {
      greeting: (now) => this.#greeting(now),
      receive: (message, now) => this.#receive(message, now),
      changed: () => this.#changed(),
    });
  }

  get connection(): Connection {
    return this.#link.connection;
  }

  get isHost(): boolean {
    return this.room?.host === this.you;
  }

  /** The one being played, or else the last. */
  get round(): LiveRound | undefined {
    return this.#round;
  }

  rename(name: string): void {
    this.#name = fitText(name, PROTOCOL_LIMITS.nameLength);
    this.#link.send({ type: "name", name: this.#name });
  }

  /** Says how ready this client is, for this turn only. Saying the same again sends nothing. */
  report(status: Readiness, touch = false): void {
    const [last, turn] = [this.#status, this.room?.turn ?? 0];
    if (last?.turn === turn && last.status === status && last.touch === touch) return;
    this.#status = { type: "status", turn, status, touch };
    this.#link.send(this.#status);
  }

  /**
   * For the host: chooses what is played next. `pickChart` makes one.
   * @throws ChartError for a malformed pick.
   */
  pick(pick: ChartPick): void {
    const checked = check(PICK, pick);
    this.#unsentPick = this.#link.isUp ? undefined : checked;
    this.#link.send({ type: "pick", pick: checked });
  }

  /** For the host: starts a round for all who are "ready", if that is the host and one more. */
  start(): void {
    this.#link.send({ type: "start", turn: this.room?.turn ?? 0 });
  }

  /** Takes the picked song from the host. Its progress is among the room's `members`. */
  async fetchSong(): Promise<Fetched> {
    const pick = this.room?.pick;
    if (!pick || this.connection.state === "ended") return { failure: "cancelled" };
    if (!this.#download || this.#download.isDone) this.#download = new Download(pick.playHash);
    return this.#download.result;
  }

  /** Gives up the seat at once. */
  leave(): void {
    this.#link.send({ type: "leave" });
    this.#link.end("left");
  }

  /** Call about forty times a second, with milliseconds on the clock that `dial`'s listener gets. */
  tick(now: number): void {
    this.#link.tick(now);
    const holdsSongs = !this.#link.isUp || (this.room?.round && !isOver(this.room.round));
    if (holdsSongs) this.#download?.rest();
    else this.#send(this.#download?.next(now));
    if (this.#link.isUp) this.#send(this.#round?.next(now));
  }

  #send(message: ClientMessage | undefined): void {
    if (message) this.#link.send(message);
  }

  #greeting(sent: number): ClientMessage {
    const { key, create = false } = this.#options;
    this.#since ??= sent;
    const who = { key, name: this.#name, since: this.#since, create: create && !this.room };
    return { type: "join", version: PROTOCOL_VERSION, ...who, sent, have: this.#round?.have };
  }

  #receive(message: RelayMessage, now: number): void {
    if (message.type === "welcome") {
      this.you = message.you;
      this.#clock.reset();
      this.#clock.note(message.sent, message.now, now);
      this.#round?.resumeFrom(message.held);
      this.#send(this.#status);
      if (this.#unsentPick) this.pick(this.#unsentPick);
      this.#see(message.room, message.held);
    } else if (message.type === "room") this.#see(message.room, 0);
    else if (message.type === "pong") this.#clock.note(message.sent, message.now, now);
    else if (message.type === "piece") this.#download?.take(message, this.room?.host ?? 0);
    else if (message.type === "no-song") this.#download?.finish({ failure: message.reason });
    else if (message.type === "want") void this.#upload.answer(message).then((m) => this.#send(m));
    else if (message.type === "inputs" && this.#round) {
      const round = this.#round;
      const { isDue, isComplete } = round;
      round.hear(message);
      if (round.isDue !== isDue || round.isComplete !== isComplete) this.#changed();
    }
    // A hidden tab's timers are slowed to a crawl, but its messages still arrive.
    this.tick(now);
  }

  #see(room: RoomView, held: number): void {
    this.room = room;
    const { round } = room;
    const toLocal = (time: number) => this.#clock.toLocal(time);
    if (round && round.id === this.#round?.view.id) this.#round.view = round;
    else this.#round = round && new RoundFollower(round, this.you, held, toLocal);
    this.#changed();
  }

  #changed(): void {
    const isStale = this.#download?.playHash !== this.room?.pick?.playHash;
    if (isStale || this.connection.state === "ended") {
      this.#download?.finish({ failure: "cancelled" });
    }
    this.#options.onChange?.();
  }
}
