import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { menuMessage, parseMessage, type StatusMessage } from "@rhythmkit/http-status";
import { type WebSocket, WebSocketServer } from "ws";

/** Room for the largest cover that the tracker sends, 1 MiB, in base64. */
export const MAX_MESSAGE_BYTES = 2 * 2 ** 20;
const POLICY_VIOLATION = 1008;

/**
 * Passes the messages of game tabs on to the overlays, which can show only one song: the tab that
 * started a song last has the feed, until it goes to the menu or away.
 */
export class Relay {
  /** The WebSocket's address, relative to the game's. */
  static readonly path = "publish";
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  readonly #publish: (messages: StatusMessage[]) => void;
  #playing: WebSocket | undefined;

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
    for (const tab of this.#server.clients) {
      this.#leave(tab);
      tab.terminate();
    }
    await new Promise((resolve) => this.#server.close(resolve));
  }

  #receive(tab: WebSocket, text: string): void {
    if (tab.readyState !== tab.OPEN) return;
    const message = tryParse(text);
    // Only the status server says hello.
    if (!message || message.event === "hello") {
      this.#leave(tab);
      tab.close(POLICY_VIOLATION, "Expected an HTTP Status message");
      return;
    }
    if (message.event === "songStart") this.#playing = tab;
    if (tab !== this.#playing) return;
    if (message.event === "menu") this.#playing = undefined;
    this.#publish([message]);
  }

  #leave(tab: WebSocket): void {
    if (tab !== this.#playing) return;
    this.#playing = undefined;
    this.#publish([menuMessage()]);
  }
}

function tryParse(text: string): StatusMessage | undefined {
  try {
    return parseMessage(text);
  } catch {
    return undefined;
  }
}
