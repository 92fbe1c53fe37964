import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { menuMessage, parseMessage, Recap, type StatusMessage } from "@rhythmkit/http-status";
import { type WebSocket, WebSocketServer } from "ws";

/** Room for the largest cover that the tracker sends, 1 MiB, in base64. */
export const MAX_MESSAGE_BYTES = 2 * 2 ** 20;
const POLICY_VIOLATION = 1008;

/**
 * Passes the messages of game tabs on to the overlays, which can show only one song. The tab that
 * started a song last has the feed. When it goes to the menu or away, another that is in a song
 * gets it back.
 */
export class Relay {
  /** The WebSocket's address, relative to the game's. */
  static readonly path = "publish";
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  readonly #publish: (messages: StatusMessage[]) => void;
  /** The tabs that are in a song, in the order in which they started it. */
  readonly #songs = new Map<WebSocket, Recap>();
  #shown: Recap | undefined;

  constructor(publish: (messages: StatusMessage[]) => void) {
    this.#publish = publish;
  }

  /** Takes a request that is already known to come from the game's own page. */
  admit(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, socket, head, (tab) => {
      tab.on("message", (data) => this.#receive(tab, String(data)));
      tab.on("error", () => this.#leave(tab));
      tab.on("close", () => this.#leave(tab));
    });
  }

  /** Disconnects every tab, which tells the overlays that the song is over. */
  async close(): Promise<void> {
    this.#songs.clear();
    if (this.#shown) this.#show(undefined);
    for (const tab of this.#server.clients) tab.terminate();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  #receive(tab: WebSocket, text: string): void {
    if (tab.readyState !== tab.OPEN) return;
    const message = tryParse(text);
    // Only the status server says hello.
    if (!message || message.event === "hello") {
      this.#leave(tab);
      tab.close(POLICY_VIOLATION, "Expected an HTTP Status message");
    } else if (message.event === "menu") {
      this.#leave(tab);
    } else {
      if (message.event === "songStart") this.#start(tab);
      this.#follow(this.#songs.get(tab), message);
    }
  }

  #start(tab: WebSocket): void {
    this.#shown = new Recap();
    this.#songs.delete(tab);
    this.#songs.set(tab, this.#shown);
  }

  #follow(song: Recap | undefined, message: StatusMessage): void {
    if (!song) return;
    song.follow(message);
    if (song === this.#shown) this.#publish([message]);
    // A tab that plays on comes before one that was left paused, or at its results.
    else if (song.isRunning && !this.#shown?.isRunning) this.#show(song);
  }

  #leave(tab: WebSocket): void {
    const song = this.#songs.get(tab);
    this.#songs.delete(tab);
    if (!song || song !== this.#shown) return;
    const others = [...this.#songs.values()];
    this.#show(others.findLast((other) => other.isRunning) ?? others.at(-1));
  }

  #show(song: Recap | undefined): void {
    this.#shown = song;
    this.#publish([menuMessage(), ...(song?.catchUp(Date.now()) ?? [])]);
  }
}

function tryParse(text: string): StatusMessage | undefined {
  try {
    return parseMessage(text);
  } catch {
    return undefined;
  }
}
