import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileExtension } from "@rhythmkit/chart/format";
import type { ScanOptions } from "@rhythmkit/convert";
import { CommandError } from "../exit.ts";
import type { SongFile } from "./song-files.ts";

export interface Resource {
  type: string;
  /** A guest is on another computer, or has come by another name. */
  load(isGuest?: boolean): Uint8Array | string;
  /** With these, a pack of any size is served in parts. */
  size?(): number;
  slice?(start: number, end: number): Uint8Array | undefined;
}

/** All that can be served, by URL path. A request is only ever a key here, never a file name. */
export type Site = Map<string, Resource>;

const BYTES = "application/octet-stream";

const TYPES = new Map([
  ["html", "text/html; charset=utf-8"],
  ["js", "text/javascript; charset=utf-8"],
  ["css", "text/css; charset=utf-8"],
  ["json", "application/json"],
  ["txt", "text/plain; charset=utf-8"],
  ["svg", "image/svg+xml"],
  ["png", "image/png"],
]);

/** What the page is told besides its songs. Paths are relative to the game's address. */
export interface Launch {
  feed: string | null;
  options: ScanOptions;
  /** `address` is the game's as others reach it, and is known only once the server listens. */
  versus?: { relay: string; address?: string };
}

/** The built game, the songs, and the `launch.json` that tells the one about the other. */
export function createSite(
  gameFolder: string,
  songs: SongFile[],
  { feed, options, versus }: Launch,
): Site {
  const index = join(gameFolder, "index.html");
  if (!existsSync(index)) {
    throw new CommandError(`Expected the built game at ${index}. Run npm start to build it.`);
  }
  const site: Site = new Map(gameResources(gameFolder, "/"));
  site.set("/", gameResource(index));

  const files = songs.map(({ path, ...access }, number) => {
    site.set(`/files/${number}`, { type: BYTES, ...access });
    return { path, url: `files/${number}` };
  });
  const hasOptions = Object.values(options).some((value) => value !== undefined);
  const load = (isGuest = false) =>
    JSON.stringify({ files, feed: isGuest ? null : feed, versus, ...(hasOptions && { options }) });
  site.set("/launch.json", { type: "application/json", load });
  return site;
}

function* gameResources(folder: string, url: string): Generator<[string, Resource]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const file = join(folder, entry.name);
    const address = url + encodeURI(entry.name);
    if (entry.isDirectory()) yield* gameResources(file, `${address}/`);
    else yield [address, gameResource(file)];
  }
}

function gameResource(file: string): Resource {
  return { type: TYPES.get(fileExtension(file)) ?? BYTES, load: () => readFileSync(file) };
}
