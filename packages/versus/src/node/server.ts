import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { unexpected } from "@rhythmkit/chart/format";
import { PROTOCOL_VERSION } from "../protocol/limits.ts";
import type { HubOptions } from "../relay/hub.ts";
import { createRelay } from "./relay.ts";

/** Where a relay of its own listens. */
export interface RelayServerOptions extends HubOptions {
  /** The default is "127.0.0.1". "0.0.0.0" lets other computers in. */
  host?: string;
  /** The default is 7656. 0 picks a free one. */
  port?: number;
}

/** A running relay. */
export interface RelayServer {
  /** The address that it is bound to, such as "ws://127.0.0.1:7656/". */
  readonly url: string;
  readonly roomCount: number;
  /** Tells every player that the relay is stopping, and stops listening. */
  close(): Promise<void>;
}

/**
 * Starts a relay that pages of any origin may use. It serves no file, only `/health`.
 * @throws ChartError for a bad option. When it cannot listen, Node's own error.
 */
export async function startRelay(options: RelayServerOptions = {}): Promise<RelayServer> {
  const { host = "127.0.0.1", port = 7656 } = options;
  // To Node an empty host is every interface, and a port that is text is a file.
  if (!host) throw unexpected("a host name or address", host, "host", "invalid-option");
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw unexpected("a port from 0 to 65535", port, "port", "invalid-option");
  }
  const relay = createRelay(options);
  const server = createServer(({ url }, response) => {
    const health = JSON.stringify({ protocol: PROTOCOL_VERSION, rooms: relay.roomCount });
    if (url !== "/health") response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": "application/json" }).end(health);
  });
  server.on("upgrade", relay.admit);
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await relay.close();
    throw error;
  }

  const { address, port: bound } = server.address() as AddressInfo;
  return {
    url: `ws://${isIPv6(address) ? `[${address}]` : address}:${bound}/`,
    get roomCount() {
      return relay.roomCount;
    },
    async close() {
      server.close();
      await relay.close();
      server.closeAllConnections();
    },
  };
}
