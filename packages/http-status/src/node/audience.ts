import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { type StatusMessage, stringifyMessage } from "../messages.ts";
import type { Recap } from "../recap.ts";

/** What overlays send is ignored, so this only bounds what they can make the server hold. */
const MAX_INCOMING_BYTES = 65_536;
const GOING_AWAY = 1001;
const FAREWELL_MS = 1000;

/** An overlay for Beat Saber gets the protocol and nothing else. */
function toFrames(messages: readonly StatusMessage[], wantsOwn: boolean): Buffer[] {
  return messages.map((message) =>
    Buffer.from(wantsOwn ? stringifyMessage(message) : JSON.stringify(message)),
  );
}

/** The connected overlays. Sending never waits for any of them. */
export class Audience {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_INCOMING_BYTES });
  readonly #sockets = new Map<WebSocket, { socket: Duplex; wantsOwn: boolean }>();
  readonly #maxQueuedBytes: number;

  constructor(maxQueuedBytes: number) {
    this.#maxQueuedBytes = maxQueuedBytes;
  }

  get size(): number {
    return this.#sockets.size;
  }

  /** The greeting is made as the client joins, so that no message falls between the two. */
  admit(request: IncomingMessage, socket: Duplex, head: Buffer, recap: Recap): void {
    const wantsOwn = new URLSearchParams(request.url?.split("?")[1]).has("own");
    this.#server.handleUpgrade(request, socket, head, (client) => {
      this.#sockets.set(client, { socket, wantsOwn });
      client.on("close", () => this.#sockets.delete(client));
      // ws closes a client that breaks the protocol; unheard, its error would end the process.
      client.on("error", () => {});
      // Each ping puts a pong in the queue.
      client.on("ping", () => this.#dropIfStalled(client));
      const greeting = [recap.hello(Date.now()), ...(wantsOwn ? recap.ending() : [])];
      for (const frame of toFrames(greeting, wantsOwn)) client.send(frame, { binary: false });
    });
  }

  send(messages: readonly StatusMessage[]): void {
    if (this.size === 0) return;
    // One buffer serves every client of its kind, and every queue that it waits in.
    const framesFor = new Map<boolean, Buffer[]>();
    for (const [client, { socket, wantsOwn }] of this.#sockets) {
      this.#dropIfStalled(client);
      if (client.readyState !== client.OPEN) continue;
      const frames = framesFor.get(wantsOwn) ?? toFrames(messages, wantsOwn);
      framesFor.set(wantsOwn, frames);
      // Corked, the whole batch costs one system call.
      socket.cork();
      for (const frame of frames) client.send(frame, { binary: false });
      socket.uncork();
    }
  }

  async close(): Promise<void> {
    const { clients } = this.#server;
    const closed = new Promise((resolve) => this.#server.close(resolve));
    for (const client of clients) client.close(GOING_AWAY);
    const deadline = setTimeout(() => {
      for (const client of clients) client.terminate();
    }, FAREWELL_MS);
    await closed;
    clearTimeout(deadline);
  }

  #dropIfStalled(client: WebSocket): void {
    // A closing handshake would only join the back of the queue that the client is not reading.
    if (client.bufferedAmount > this.#maxQueuedBytes) client.terminate();
  }
}
