import { existsSync, readdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { ChartError, fileExtension } from "@rhythmkit/chart";

export interface Resource {
  type: string;
  open(): Promise<Readable>;
}

/** All that can be served, by URL path. A request is only ever a key here, never a file name. */
export type Site = Map<string, Resource>;

/** A file for the game to import: `path` is the name it goes by, and `file` where it is on disk. */
export interface SongFile {
  path: string;
  file: string;
}

const BYTES = "application/octet-stream";

const TYPES = new Map([
  ["html", "text/html; charset=utf-8"],
  ["js", "text/javascript; charset=utf-8"],
  ["css", "text/css; charset=utf-8"],
  ["json", "application/json"],
  ["svg", "image/svg+xml"],
  ["png", "image/png"],
]);

/** The built game, the songs, and the `launch.json` that tells the one about the other. */
export function createSite(gameFolder: string, songs: SongFile[], feed: string | null): Site {
  const index = join(gameFolder, "index.html");
  if (!existsSync(index)) {
    throw new ChartError("missing-file", "Expected the built game; run npm start to build it", index);
  }
  const site: Site = new Map(gameResources(gameFolder, "/"));
  site.set("/", gameResource(index));

  const files = songs.map(({ path, file }, index) => {
    site.set(`/files/${index}`, fileResource(file, BYTES));
    return { path, url: `files/${index}` };
  });
  const launch = JSON.stringify({ files, feed });
  site.set("/launch.json", { type: "application/json", open: async () => Readable.from(launch) });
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
  return fileResource(file, TYPES.get(fileExtension(file)) ?? BYTES);
}

function fileResource(file: string, type: string): Resource {
  return { type, open: async () => (await open(file)).createReadStream() };
}
