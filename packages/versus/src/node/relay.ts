import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { PROTOCOL_LIMITS } from "../protocol/limits.ts";
import { Hub, type HubOptions } from "../relay/hub.ts";

/** A relay that answers the WebSocket requests of a server of your own. */
export interface Relay {
  readonly roomCount: number;
  /**
   * Takes the arguments of an HTTP server's `upgrade` event, typed loosely so that a program needs no
   * `@types/node`. The room is named by `?room=` on any path.
   */
  admit(request: { url?: string }, socket: object, head: Uint8Array): void;
  /** Tells every player that the relay is stopping. */
  close(): Promise<void>;
}

const TICK_MS = 100;
/** Inputs for one client are gathered into one frame, since writes are most of a relay's work. */
const GATHER_MS = 50;
/** How long a client has to take its last message before it is cut off. */
const GOODBYE_MS = 1000;

/**
 * Runs a `Hub` on WebSockets. It listens nowhere by itself: see `startRelay`.
 * @throws ChartError for a bad limit.
 */
export function createRelay(options?: HubOptions): Relay {
  const hub = new Hub(options);
  const maxPayload = PROTOCOL_LIMITS.messageBytes;
  // The protocol has its own pings. Answering WebSocket's would get round every limit.
  const server = new WebSocketServer({ noServer: true, maxPayload, autoPong: false });
  const timer = setInterval(() => hub.tick(performance.now()), TICK_MS).unref();

  function attach(client: WebSocket, room: string): void {
    const waiting: string[] = [];
    const flush = () => {
      if (client.bufferedAmount > hub.limits.queuedBytes) client.terminate();
      else if (waiting.length > 0) client.send(waiting.join("\n"));
      waiting.length = 0;
    };
    const send = (text: string, canWait = false) => {
      waiting.push(text);
      if (!canWait) flush();
      else if (waiting.length === 1) setTimeout(flush, GATHER_MS);
    };
    const close = () => {
      client.close();
      setTimeout(() => client.terminate(), GOODBYE_MS).unref();
    };
    const listener = hub.connect(room, { send, close }, performance.now());
    client.on("message", (data) => listener.receive(String(data), performance.now()));
    client.on("error", () => listener.closed(performance.now()));
    client.on("close", () => listener.closed(performance.now()));
  }

  return {
    get roomCount() {
      return hub.roomCount;
    },
    admit(request: IncomingMessage, socket: Duplex, head: Buffer) {
      const room = new URLSearchParams(request.url?.split("?")[1]).get("room") ?? "";
      server.handleUpgrade(request, socket, head, (client) => attach(client, room));
    },
    async close() {
      clearInterval(timer);
      hub.close();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
