import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv4 } from "node:net";
import { ChartError, DEFAULT_LIMITS } from "@rhythmkit/chart";
import type { Relay as VersusRelay } from "@rhythmkit/versus/node";
import { isLoopback, LOOPBACK } from "./addresses.ts";
import { Relay } from "./relay.ts";
import type { Resource, Site } from "./site.ts";

export interface GameServer {
  address: AddressInfo;
  close(): Promise<void>;
}

/** The address of the relay for matches, relative to the game's. */
export const VERSUS_PATH = "versus";

const HEADERS = {
  "Cache-Control": "no-store",
  // With these, a stranger's file is never run as a page, and no other site can embed a song.
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/** Where the site is served, and which WebSockets its own pages may open. */
export interface GameServerOptions {
  port: number;
  /** With one, the site answers to any name: a home network has many for one computer. */
  host?: string;
  /** Takes the live feed on `Relay.path`, from this computer only. */
  feed?: Relay;
  /** Takes matches on `VERSUS_PATH`. */
  versus?: VersusRelay;
}

/** Serves a site, on loopback unless it is given a host. */
export async function startGameServer(site: Site, options: GameServerOptions): Promise<GameServer> {
  const { port, host, feed, versus } = options;
  const isWelcome = (request: IncomingMessage) => host !== undefined || isOwnHost(request);
  const server = createServer((request, response) =>
    respond(site, request, response, isWelcome(request)),
  );
  server.on("upgrade", (request, socket, head) => {
    const { origin, host: name } = request.headers;
    const isOwnPage = origin === `http://${name}`;
    // Only a browser sends an origin, and a program of any other kind could claim ours anyway.
    const mayPlay = isWelcome(request) && (isOwnPage || origin === undefined);
    const mayPublish = isOwnPage && !isGuest(request);
    if (versus && mayPlay && pathOf(request) === `/${VERSUS_PATH}`) {
      return versus.admit(request, socket, head);
    }
    if (feed && mayPublish && request.url === `/${Relay.path}`) {
      return feed.admit(request, socket, head);
    }
    const status = mayPublish ? "404 Not Found" : "403 Forbidden";
    socket.on("error", () => socket.destroy());
    socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  });

  await once(server.listen(port, host ?? LOOPBACK), "listening");
  return {
    address: server.address() as AddressInfo,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([feed?.close(), versus?.close(), closed]);
    },
  };
}

const pathOf = ({ url = "" }: IncomingMessage) => url.split("?", 1)[0] ?? "";

/** A site that points its own name at 127.0.0.1 gets this far, but still sends that name as Host. */
function isOwnHost({ headers, socket }: IncomingMessage): boolean {
  // The URL leaves out port 80, as a browser does.
  const hostOf = (name: string) => new URL(`http://${name}:${socket.localPort}`).host;
  const names = [LOOPBACK, "localhost", "[::1]"];
  if (socket.localAddress && isIPv4(socket.localAddress)) names.push(socket.localAddress);
  return names.some((name) => hostOf(name) === headers.host?.toLowerCase());
}

function isGuest(request: IncomingMessage): boolean {
  const { remoteAddress = "", localAddress } = request.socket;
  const isHere = remoteAddress === localAddress || isLoopback(remoteAddress);
  return !isHere || !isOwnHost(request);
}

function respond(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
  isWelcome: boolean,
): void {
  const reply = (
    status: number,
    body: Uint8Array | string,
    type = "text/plain; charset=utf-8",
    length = Buffer.byteLength(body),
  ) => {
    response.writeHead(status, { ...HEADERS, "Content-Type": type, "Content-Length": length });
    response.end(body);
  };
  const resource = site.get(pathOf(request));
  if (!isWelcome) {
    reply(403, "Open the game as 127.0.0.1 or localhost.");
  } else if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("Allow", "GET, HEAD");
    reply(405, "Method not allowed.");
  } else if (!resource) {
    reply(404, "Not found.");
  } else {
    try {
      const part = partOf(resource, request.headers.range);
      if (part) {
        response.setHeader("Content-Range", part.range);
        reply(206, part.bytes, resource.type);
      } else if (request.method === "HEAD" && resource.size && resource.slice?.(0, 0)) {
        reply(200, "", resource.type, resource.size());
      } else reply(200, resource.load(isGuest(request)), resource.type);
    } catch (error) {
      // The file has gone since the command started, is too large, or links out of its folder.
      reply(404, error instanceof ChartError ? error.message : "Not found.");
    }
  }
}

/** The one kind of range that the game asks for. Any other gets the whole file, as HTTP allows. */
function partOf(resource: Resource, header = "") {
  const [, first, last] = /^bytes=(\d+)-(\d+)$/.exec(header) ?? [];
  if (first === undefined || !resource.size) return undefined;
  const [start, size] = [Number(first), resource.size()];
  const end = Math.min(Number(last) + 1, size, start + DEFAULT_LIMITS.binaryBytes);
  const bytes = start < end ? resource.slice?.(start, end) : undefined;
  return bytes && { bytes, range: `bytes ${start}-${end - 1}/${size}` };
}
