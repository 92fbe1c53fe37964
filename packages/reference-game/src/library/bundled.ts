import type { Song } from "@rhythmkit/chart";
import { bundledPieces } from "../songs/index.ts";
import type { Piece } from "../songs/piece.ts";
import { runJob } from "../worker/client.ts";
import { describeSong } from "./describe.ts";
import type { Entry } from "./entry.ts";

/** A song that comes with the game. Its sound is made when it is first loaded. */
export interface Bundled {
  entry: Entry;
  load(): Promise<Song>;
}

export const listBundled = (): Promise<Bundled[]> => Promise.all(bundledPieces().map(toBundled));

async function toBundled(piece: Piece): Promise<Bundled> {
  const { song } = piece;
  song.assets.set(song.cover ?? "", await toPng(piece.paintCover()));
  let made: Promise<Song> | undefined;
  return {
    entry: { ...describeSong(song), key: `bundled ${song.id}`, hasAudio: true, warnings: [] },
    load() {
      made ??= synthesise(piece);
      return made;
    },
  };
}

async function synthesise({ song, pictures = {} }: Piece): Promise<Song> {
  for (const [name, paint] of Object.entries(pictures)) song.assets.set(name, await toPng(paint()));
  for await (const [name, wav] of runJob("synthesise", song.id)) song.assets.set(name, wav);
  return song;
}

async function toPng(canvas: OffscreenCanvas): Promise<Uint8Array> {
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
