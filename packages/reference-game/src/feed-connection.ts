import { Recap, type StatusMessage, stringifyMessage } from "@rhythmkit/http-status";

const RETRY_MS = 1000;
/** Past this, the relay has stopped reading. */
const MAX_UNSENT_BYTES = 16 * 2 ** 20;

/**
 * The line to the command's relay, with a badge that says whether it is up. It keeps dialling while
 * it is down, and then tells the relay of the song in progress.
 */
export class FeedConnection {
  readonly #address: string;
  readonly #recap = new Recap();
  readonly #badge = document.createElement("p");
  /** Set only while it is open. */
  #socket: WebSocket | undefined;

  constructor(url: string) {
    this.#address = new URL(url, location.href).href.replace(/^http/, "ws");
    this.#badge.className = "feed-badge";
    this.#badge.ariaLive = "polite";
    document.body.append(this.#badge);
    this.#use(undefined);
    this.#dial();
  }

  send(messages: StatusMessage[]): void {
    for (const message of messages) this.#recap.follow(message);
    this.#transmit(messages);
  }

  #transmit(messages: StatusMessage[]): void {
    if (this.#socket && this.#socket.bufferedAmount > MAX_UNSENT_BYTES) {
      this.#socket.close();
      this.#use(undefined);
    }
    for (const message of messages) this.#socket?.send(stringifyMessage(message));
  }

  #dial(): void {
    const socket = new WebSocket(this.#address);
    socket.onopen = () => {
      this.#use(socket);
      this.#transmit(this.#recap.catchUp(Date.now()));
    };
    socket.onclose = () => {
      this.#use(undefined);
      setTimeout(() => this.#dial(), RETRY_MS);
    };
  }

  #use(socket: WebSocket | undefined): void {
    this.#socket = socket;
    const text = socket ? "Live feed on" : "Live feed off";
    // Writing the same text again would have a screen reader repeat it at every try.
    if (this.#badge.textContent !== text) this.#badge.textContent = text;
    this.#badge.classList.toggle("on", socket !== undefined);
  }
}
