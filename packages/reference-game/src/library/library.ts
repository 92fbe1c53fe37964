import type { Song } from "@rhythmkit/chart";
import { bundledPieces } from "../songs/index.ts";
import type { Piece } from "../songs/piece.ts";
import type { Database } from "../storage/database.ts";
import { runJob } from "../worker/client.ts";
import { describeSong, type Entry } from "./entry.ts";

/** The bundled songs, followed by the imported ones. */
export class Library {
  readonly #database: Database;
  readonly #entries = new Map<string, Entry>();
  readonly #bundled = new Map<string, { piece: Piece; song?: Promise<Song> }>();

  static async open(database: Database): Promise<Library> {
    const library = new Library(database);
    for (const piece of bundledPieces()) {
      piece.song.assets.set(piece.song.cover ?? "", await toPng(piece.paintCover()));
      const entry = { ...describeSong(piece.song), hasAudio: true };
      library.#entries.set(entry.key, entry);
      library.#bundled.set(entry.key, { piece });
    }
    for (const entry of await database.all("entries")) library.#entries.set(entry.key, entry);
    return library;
  }

  private constructor(database: Database) {
    this.#database = database;
  }

  /** The songs whose title, artist or charters hold every word of the query. */
  search(query = ""): Entry[] {
    const words = fold(query).split(/\s+/);
    const found = [...this.#entries.values()].filter(({ title, subtitle, artist, charts }) => {
      const text = fold([title, subtitle, artist, charts.map(({ authors }) => authors)].join(" "));
      return words.every((word) => text.includes(word));
    });
    const imported = found.filter(({ format }) => format);
    imported.sort((a, b) => a.title.localeCompare(b.title));
    return [...found.filter(({ format }) => !format), ...imported];
  }

  async load({ key, title }: Entry): Promise<Song> {
    const bundled = this.#bundled.get(key);
    if (bundled) {
      bundled.song ??= synthesise(bundled.piece);
      return bundled.song;
    }
    const song = await this.#database.get("songs", key);
    if (!song) throw new Error(`"${title}" is no longer in the browser's storage. Add it again.`);
    return song;
  }

  /** Adds a song or replaces its earlier import, whose audio stays if the new one brings none. */
  async add(entry: Entry, song: Song): Promise<Entry> {
    const keepsAudio = !entry.hasAudio && this.#entries.get(entry.key)?.hasAudio;
    const old = keepsAudio ? await this.#database.get("songs", entry.key) : undefined;
    const bytes = old?.assets.get(old.audio ?? "");
    if (old?.audio && bytes) return this.#store(entry, song, { name: old.audio, bytes });
    return this.#store(entry, song);
  }

  async attachAudio(entry: Entry, name: string, bytes: Uint8Array): Promise<Entry> {
    return this.#store(entry, await this.load(entry), { name, bytes });
  }

  async remove({ key }: Entry): Promise<void> {
    this.#entries.delete(key);
    await this.#database.delete(key, ["entries", "songs"]);
  }

  async #store(entry: Entry, song: Song, audio?: { name: string; bytes: Uint8Array }) {
    const entries = audio ? { ...entry, hasAudio: true } : entry;
    const songs = audio
      ? { ...song, audio: audio.name, assets: new Map(song.assets).set(audio.name, audio.bytes) }
      : song;
    await this.#database.put(entry.key, { entries, songs });
    this.#entries.set(entry.key, entries);
    return entries;
  }
}

/** Without case or accents. */
const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Makes a bundled song's audio and storyboard pictures, which waits until someone wants them. */
async function synthesise({ song, pictures = {} }: Piece): Promise<Song> {
  for (const [name, paint] of Object.entries(pictures)) song.assets.set(name, await toPng(paint()));
  for await (const [name, wav] of runJob("synthesise", song.id)) song.assets.set(name, wav);
  return song;
}

async function toPng(canvas: OffscreenCanvas): Promise<Uint8Array> {
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
