import { ChartError } from "@rhythmkit/chart";
import { type StatusServer, startStatusServer } from "@rhythmkit/http-status/node";
import { CommandError, EXIT, isSystemError } from "../exit.ts";
import { type ReadFlags, scanOptionsOf } from "../songs.ts";
import { startGameServer } from "./game-server.ts";
import { Relay } from "./relay.ts";
import { createSite } from "./site.ts";
import { listSongFiles } from "./song-files.ts";

export interface SessionOptions extends ReadFlags {
  port: number;
  status?: boolean;
  statusPort?: number;
  statusHost?: string;
}

/** The game's server, and the overlays' if it was asked for. */
export interface Session {
  gameUrl: string;
  feedUrl?: string;
  /** What the user should know about the paths, a line each. */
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
  const site = createSite(gameFolder, files, options.status ? Relay.path : null, scanOptions);
  const feed = options.status ? await startFeed(options) : undefined;
  try {
    const game = await startGameServer(site, options.port, feed && new Relay(feed.publish));
    const close = async () => {
      // In this order, overlays hear `menu` before they are cut off.
      await game.close();
      await feed?.close();
    };
    return { gameUrl: game.url, feedUrl: feed?.url, notes, close };
  } catch (error) {
    await feed?.close();
    if (!isSystemError(error)) throw error;
    const reason =
      error.code === "EADDRINUSE"
        ? "it is already in use, perhaps by another rhythmkit play"
        : error.message;
    throw new CommandError(
      `The game cannot use port ${options.port}: ${reason}. Choose another with --port.`,
    );
  }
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
