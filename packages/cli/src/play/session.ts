import type { AddressInfo } from "node:net";
import { ChartError } from "@rhythmkit/chart";
import { type StatusServer, startStatusServer } from "@rhythmkit/http-status/node";
import { createSecret } from "@rhythmkit/versus";
import { createRelay } from "@rhythmkit/versus/node";
import { CommandError, EXIT } from "../exit.ts";
import { type ReadFlags, scanOptionsOf } from "../songs.ts";
import { describeAddress, isLoopback, urlsOf } from "./addresses.ts";
import { startGameServer, VERSUS_PATH } from "./game-server.ts";
import { Relay } from "./relay.ts";
import { listenFailure } from "./serving.ts";
import { createSite, type Launch } from "./site.ts";
import { listSongFiles } from "./song-files.ts";

export interface SessionOptions extends ReadFlags {
  port: number;
  versus?: boolean;
  host?: string;
  status?: boolean;
  statusPort?: number;
  statusHost?: string;
}

/** The game's server, and the overlays' if it was asked for. */
export interface Session {
  gameUrl: string;
  /** The link to the match: for this computer, and then for others where that differs. */
  matchUrls: string[];
  feedUrl?: string;
  /** What the user should know about the paths and who can reach them, a line each. */
  notes: string[];
  close(): Promise<void>;
}

/** Starts both servers, or neither. */
export async function startSession(
  gameFolder: string,
  paths: string[],
  options: SessionOptions,
): Promise<Session> {
  const scanOptions = scanOptionsOf(options);
  const { files, notes } = listSongFiles(paths, scanOptions);
  const launch: Launch = {
    feed: options.status ? Relay.path : null,
    options: scanOptions,
    versus: options.versus ? { relay: VERSUS_PATH } : undefined,
  };
  const site = createSite(gameFolder, files, launch);
  const feed = options.status ? await startFeed(options) : undefined;
  const room = createSecret();
  const versus = launch.versus && createRelay({ standingRooms: [room] });
  const { port, host } = options;
  try {
    const relays = { feed: feed && new Relay(feed.publish), versus };
    const game = await startGameServer(site, { port, host, ...relays });
    const close = async () => {
      // In this order, overlays hear `menu` before they are cut off.
      await game.close();
      await feed?.close();
    };
    const urls = urlsOf(game.address);
    const [gameUrl, invite] = urls;
    if (launch.versus) launch.versus.address = invite;
    if (versus) notes.push(reachOf(game.address, files.length));
    const matchUrls = versus ? urls.map((url) => `${url}#versus=${room}`) : [];
    return { gameUrl, matchUrls, feedUrl: feed?.url, notes, close };
  } catch (error) {
    await Promise.all([feed?.close(), versus?.close()]);
    throw listenFailure(error, "game", options);
  }
}

/** Says who can get at what. */
function reachOf({ address, port }: AddressInfo, fileCount: number): string {
  if (isLoopback(address)) {
    return "Only this computer can join. To let others on your network in, add --host 0.0.0.0.";
  }
  const songs = fileCount > 0 ? `, download every file that you named (${fileCount})` : "";
  return `--host opens port ${port} on ${describeAddress(address)}, without encryption. Anyone who can reach it can load the game${songs} and open rooms on the relay. Joining your match takes its link.`;
}

async function startFeed({ statusHost, statusPort }: SessionOptions): Promise<StatusServer> {
  try {
    return await startStatusServer({ host: statusHost, port: statusPort });
  } catch (error) {
    if (error instanceof ChartError) throw new CommandError(error.message, EXIT.usage);
    const { code, message } = error as NodeJS.ErrnoException;
    const option = code === "EADDRINUSE" || code === "EACCES" ? "--status-port" : "--status-host";
    throw new CommandError(`${message}. Choose another with ${option}.`);
  }
}
