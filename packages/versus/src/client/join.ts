import type { Dial } from "./link.ts";
import { Match, type MatchOptions } from "./match.ts";

const TICK_MS = 25;

/** Where to join, and as whom. */
export interface JoinOptions extends MatchOptions {
  /** The relay's address, as `http`, `https`, `ws` or `wss`. */
  relay: string;
  /** From `createSecret`, or from the host's link. */
  room: string;
  /** Defaults to the global one. Node 20 has none, so pass that of `ws`. */
  WebSocket?: new (
    url: string,
  ) => object;
}

/**
 * Joins a room over a WebSocket, and keeps the link up until the match ends or `leave` is called.
 * Its times are those of `performance.now()`.
 */
export function joinMatch(options: JoinOptions): Match {
  const url = new URL(options.relay);
  url.protocol = url.protocol.replace("http", "ws");
  url.searchParams.set("room", options.room);
  const Socket = options.WebSocket ?? WebSocket;

  const dial: Dial = (listener) => {
    const socket = new Socket(url.href) as WebSocket;
    socket.onopen = () => listener.opened(performance.now());
    socket.onmessage = ({ data }) => {
      for (const line of String(data).split("\n")) listener.receive(line, performance.now());
    };
    socket.onclose = () => listener.closed(performance.now());
    socket.onerror = () => listener.closed(performance.now());
    return {
      send: (text) => socket.readyState === socket.OPEN && socket.send(text),
      close: () => socket.close(),
    };
  };
  const match = new Match(dial, options);
  match.tick(performance.now());
  const timer = setInterval(() => {
    match.tick(performance.now());
    if (match.connection.state === "ended") clearInterval(timer);
  }, TICK_MS);
  return match;
}
