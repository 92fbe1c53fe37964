import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { ChartError, DEFAULT_LIMITS } from "@rhythmkit/chart";
import { Relay } from "./relay.ts";
import type { Resource, Site } from "./site.ts";

export interface GameServer {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";

const HEADERS = {
  "Cache-Control": "no-store",
  // With these, a stranger's file is never run as a page, and no other site can embed a song.
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/** Serves a site on loopback. With a relay, the site's own pages may publish on `Relay.path`. */
export async function startGameServer(
  site: Site,
  port: number,
  relay?: Relay,
): Promise<GameServer> {
  const server = createServer((request, response) => respond(site, request, response));
  server.on("upgrade", (request, socket, head) => {
    const allowed =
      isOwnHost(request) && request.headers.origin === `http://${request.headers.host}`;
    if (allowed && relay && request.url === `/${Relay.path}`)
      return relay.admit(request, socket, head);
    const status = allowed ? "404 Not Found" : "403 Forbidden";
    socket.on("error", () => socket.destroy());
    socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  });

  await once(server.listen(port, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => close(server, relay),
  };
}

/** A site that points its own name at 127.0.0.1 gets this far, but still sends that name as Host. */
function isOwnHost({ headers, socket }: IncomingMessage): boolean {
  // The URL leaves out port 80, as a browser does.
  const hostOf = (name: string) => new URL(`http://${name}:${socket.localPort}`).host;
  return [LOOPBACK, "localhost"].some((name) => hostOf(name) === headers.host?.toLowerCase());
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const reply = (
    status: number,
    body: Uint8Array | string,
    type = "text/plain; charset=utf-8",
    length = Buffer.byteLength(body),
  ) => {
    response.writeHead(status, { ...HEADERS, "Content-Type": type, "Content-Length": length });
    response.end(body);
  };
  const resource = site.get(request.url?.split("?", 1)[0] ?? "");
  if (!isOwnHost(request)) {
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
      } else reply(200, resource.load(), resource.type);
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

async function close(server: Server, relay?: Relay): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await Promise.all([relay?.close(), closed]);
}
