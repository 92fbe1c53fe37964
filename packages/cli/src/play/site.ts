import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileExtension } from "@rhythmkit/chart/format";
import { CommandError } from "../exit.ts";
import type { SongFile } from "./song-files.ts";

export interface Resource {
  type: string;
  load(): Uint8Array | string;
}

/** All that can be served, by URL path. A request is only ever a key here, never a file name. */
export type Site = Map<string, Resource>;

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
    throw new CommandError(`Expected the built game at ${index}. Run npm start to build it.`);
  }
  const site: Site = new Map(gameResources(gameFolder, "/"));
  site.set("/", gameResource(index));

  const files = songs.map(({ path, load }, number) => {
    site.set(`/files/${number}`, { type: BYTES, load });
    return { path, url: `files/${number}` };
  });
  const launch = JSON.stringify({ files, feed });
  site.set("/launch.json", { type: "application/json", load: () => launch });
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
