import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { printable } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import type { StatusMessage } from "../messages.ts";
import { Recap } from "../recap.ts";
import { Audience } from "./audience.ts";
import { OVERLAY_PAGE } from "./overlay-page.ts";

/** Where to listen, and how patient to be with slow overlays. */
export interface StatusServerOptions {
  /** The default is "127.0.0.1". "0.0.0.0" lets other computers on the network listen. */
  host?: string;
  /** The default is 6557, which overlays dial. 0 picks a free one. */
  port?: number;
  /** A client that falls further behind than this is dropped. The default is 16 MiB. */
  maxQueuedBytes?: number;
}

/** A running server. */
export interface StatusServer {
  /** The address that it is bound to, such as "http://127.0.0.1:6557". */
  readonly url: string;
  /** How many overlays are connected. */
  readonly clients: number;
  /** Sends messages to every overlay, and keeps their status for those that join later. */
  publish(messages: readonly StatusMessage[]): void;
  /** Stops listening, and gives overlays a second to take what is left for them. */
  close(): Promise<void>;
}

/**
 * Serves `/status.json`, the `/socket` WebSocket and an overlay page at `/overlay`.
 * @throws ChartError for a bad option. When it cannot listen, an Error with Node's `code`, such as
 * "EADDRINUSE".
 */
export async function startStatusServer(options: StatusServerOptions = {}): Promise<StatusServer> {
  const { host, port, maxQueuedBytes } = resolveOptions(options);
  const recap = new Recap();
  const audience = new Audience(maxQueuedBytes);

  const server = createServer((request, response) => {
    if (request.method !== "GET") reply(response, 501);
    else if (request.url === "/status.json")
      reply(response, 200, "application/json", JSON.stringify(recap.status));
    else if (pathOf(request) === "/overlay") reply(response, 200, "text/html", OVERLAY_PAGE);
    else reply(response, 404);
  });
  // Any origin may listen: overlays are hosted all over the web, or opened as files.
  server.on("upgrade", (request, socket, head) => {
    if (pathOf(request) === "/socket") {
      audience.admit(request, socket, head, recap);
    } else {
      socket.on("error", () => socket.destroy());
      socket.end("HTTP/1.1 501 Not Implemented\r\nConnection: close\r\n\r\n", () =>
        socket.destroy(),
      );
    }
  });

  return {
    url: await listen(server, host, port),
    get clients() {
      return audience.size;
    },
    publish(messages) {
      for (const message of messages) recap.follow(message);
      audience.send(messages);
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([audience.close(), closed]);
    },
  };
}

function resolveOptions(options: StatusServerOptions): Required<StatusServerOptions> {
  const { host = "127.0.0.1", port = 6557, maxQueuedBytes = 16 * 2 ** 20 } = options;
  // Node would take an empty host to mean every interface, and a text port to mean a file.
  if (!host) throw unexpected("a host name or address", host, "host", "invalid-option");
  if (!(Number.isInteger(port) && port >= 0 && port <= 65_535)) {
    throw unexpected("a port from 0 to 65535", port, "port", "invalid-option");
  }
  if (!(maxQueuedBytes >= 0)) {
    throw unexpected("0 or more", maxQueuedBytes, "maxQueuedBytes", "invalid-option");
  }
  return { host, port, maxQueuedBytes };
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const reason = LISTEN_FAILURES.get(code) ?? (cause as Error).message;
    const message = printable(`The live feed cannot use port ${port} on ${host}: ${reason}`);
    throw Object.assign(new Error(message, { cause }), { code });
  }
  const bound = server.address() as AddressInfo;
  return `http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

const LISTEN_FAILURES = new Map<string | undefined, string>([
  ["EADDRINUSE", "it is already in use, perhaps by Beat Saber or another copy of this game"],
  ["EADDRNOTAVAIL", "that is not an address of this computer"],
  ["ENOTFOUND", "that name is not known"],
  ["EACCES", "permission was denied"],
]);

function pathOf(request: IncomingMessage): string | undefined {
  return request.url?.split("?", 1)[0];
}

function reply(response: ServerResponse, code: number, type?: string, body = ""): void {
  if (type) response.setHeader("Content-Type", `${type}; charset=utf-8`);
  response.writeHead(code, { "Content-Length": Buffer.byteLength(body) }).end(body);
}
