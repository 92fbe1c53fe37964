import { ChartError } from "@rhythmkit/chart";
import { createJudge, type PlayOptions } from "@rhythmkit/judge-core";
import type { LoadedChart, Outcome } from "@rhythmkit/player";
import {
  type ChartPick,
  createSecret,
  joinMatch,
  judgeRound,
  type LiveRound,
  type Match,
  type Placing,
  pickChart,
  type Readiness,
  rulesOf,
} from "@rhythmkit/versus";
import type { App } from "../app.ts";
import { type Choice, chosenChart } from "../play/choice.ts";
import type { RecordNews } from "../storage/records.ts";
import { heldTicket, keepTicket, type Ticket, type Versus } from "./invitation.ts";
import { PickedSong, shareSong } from "./picked-song.ts";

/** A round whose chart this page has. */
export interface KnownRound {
  round: LiveRound;
  loaded: LoadedChart;
  /** This page's own play, whatever became of the match. */
  own?: { outcome: Outcome; record?: Promise<RecordNews> };
  table?: Placing[];
}

/** This page's stay in a room. It lasts from screen to screen, and sends `change`. */
export class Session extends EventTarget {
  readonly app: App;
  readonly versus: Versus;
  readonly roomId: string;
  readonly match: Match;
  song: PickedSong | undefined;
  known: KnownRound | undefined;
  /** Nobody is ready while elsewhere, and nothing is loaded or judged during a play. */
  at: "lobby" | "play" | "elsewhere" = "elsewhere";
  status: Readiness = "looking";
  #readyTurn: number | undefined;
  #checked: { terms: string; isKnown: boolean } | undefined;
  readonly #play: (session: Session, known: KnownRound) => void;

  /** Joins the room of this tab's ticket, or opens a new one. */
  constructor(app: App, versus: Versus, play: (session: Session, known: KnownRound) => void) {
    super();
    const ticket: Ticket = heldTicket() ?? { room: createSecret(), create: true };
    const { room, key = createSecret(), create } = ticket;
    this.app = app;
    this.versus = versus;
    this.roomId = room;
    this.#play = play;
    this.match = joinMatch({
      relay: new URL(versus.relay, location.href).href,
      room,
      key,
      name: app.settings.playerName ?? "",
      create,
      shareSong: (playHash) => shareSong(app, playHash),
      onChange: () => this.update(),
    });
    keepTicket({ room, key, create });
  }

  get isEnded(): boolean {
    return this.match.connection.state === "ended";
  }

  get canPick(): boolean {
    return this.match.isHost && !this.isEnded;
  }

  async pick(choice: Choice, rules: PlayOptions): Promise<void> {
    const song = await this.app.library.load(choice.entry);
    this.match.pick(pickChart(song, chosenChart(song, choice), rules));
    this.app.router.go("versus");
  }

  setReady(isReady: boolean): void {
    this.#readyTurn = isReady ? this.match.room?.turn : undefined;
    this.update();
  }

  /** For as long as a screen lasts. */
  stayAt(place: "lobby" | "play", signal: AbortSignal): void {
    this.at = place;
    // The player may have been away to add the song.
    if (this.song?.status === "missing" || this.song?.status === "other-version") {
      this.song = undefined;
    }
    signal.addEventListener("abort", () => {
      this.at = "elsewhere";
      this.#readyTurn = undefined;
      queueMicrotask(() => this.update());
    });
    queueMicrotask(() => this.update());
  }

  toMenu(): void {
    const { launched = [] } = this.versus;
    this.versus.launched = undefined;
    this.app.router.go("songs", ...launched);
  }

  leave(): void {
    this.versus.room = undefined;
    keepTicket(undefined);
    this.match.leave();
  }

  update(): void {
    if (this.at !== "play" && !this.isEnded) this.#follow();
    const { known } = this;
    if (this.at !== "play" && known?.round.isComplete) {
      known.table ??= judgeRound(known.loaded.song, known.loaded.chart, known.round);
    }
    this.dispatchEvent(new Event("change"));
  }

  #follow(): void {
    const { match } = this;
    const { round } = match;
    const pick = round?.isDue ? round.view.pick : match.room?.pick;
    if (!pick) return;
    if (this.song?.playHash !== pick.playHash) {
      this.song = new PickedSong(this.app, match, pick, () => this.update());
    }
    const { loaded, status } = this.song;
    if (round && round !== this.known?.round) {
      const isOurs = loaded && round.view.pick.playHash === pick.playHash;
      this.known = isOurs && this.#knows(round.view.pick, loaded) ? { round, loaded } : undefined;
    }

    const { known } = this;
    if (known?.round.isDue) this.#play(this, known);
    else if (round?.isDue && status !== "looking") round.end();

    const isReady = this.at === "lobby" && (match.isHost || this.#readyTurn === match.room?.turn);
    if (loaded && !this.#knows(pick, loaded)) this.status = "other-rules";
    else this.status = loaded && isReady ? "ready" : status;
    match.report(this.status, this.app.isTouch);
  }

  /** The host's game may be newer than this one, or another game altogether. */
  #knows(pick: ChartPick, { song, chart }: LoadedChart): boolean {
    const terms = JSON.stringify([pick.playHash, pick.rules]);
    if (this.#checked?.terms === terms) return this.#checked.isKnown;
    this.#checked = { terms, isKnown: true };
    try {
      createJudge(song, chart, rulesOf(pick, false));
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      this.#checked.isKnown = false;
    }
    return this.#checked.isKnown;
  }
}
