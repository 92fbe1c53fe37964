import type { Loss, Song } from "@rhythmkit/chart";
import {
  chartFileName,
  describeValue,
  fileStem,
  foldName,
  numberedName,
  type PackOptions,
  type SongWriter,
  safeFileName,
  UniqueNames,
} from "@rhythmkit/chart/format";
import { lastingId } from "./write/song-id.ts";
import type { WriteSongOptions } from "./write/types.ts";

/** One song's place among the songs of a batch. It is plain data, so it can go to a worker. */
export interface Place {
  /** The batch's options, with the song's own `name` and `id`, for `writeSong` or `finishSong`. */
  options: WriteSongOptions & { name: string };
  /** What goes before each of the song's paths within the batch's `folder`: its own folder, or nothing. */
  prefix: string;
  /** The names that its folder or its files may have, without an extension. */
  stems: string[];
  losses: Loss[];
}

const LONGEST_IN_A_MOD = 40;

/** Keeps many songs of one format apart, as loose songs or as one pack or mod. */
export class Batch {
  /** The pack's folder, or "" without a pack. */
  readonly folder: string;
  /** Whether the songs' files lie together in `folder`, as in a mod. */
  readonly isMerged: boolean;
  readonly #writer: SongWriter;
  readonly #options: WriteSongOptions;
  readonly #names = new UniqueNames(numberedName);
  readonly #ids = new UniqueNames((id, number) => `${id}-${number}`);
  readonly #takenStems = new Set<string>();

  constructor(writer: SongWriter, options: WriteSongOptions) {
    this.folder = options.pack === undefined ? "" : safeFileName(options.pack, "Pack");
    this.isMerged = this.folder !== "" && Boolean(writer.pack?.merged);
    this.#writer = writer;
    this.#options = { ...options, pack: this.folder || undefined };
  }

  /** Gives a song its name and id. Call it in the order of the input, so that every run gives the same. */
  claim(song: Song): Place {
    const { selfContained, keyedById } = this.#writer;
    const { name, stems } = this.#claimName(song);
    const prefix = selfContained || this.isMerged ? "" : `${name}/`;
    const wanted = keyedById ? lastingId(song) : song.id;
    const id = keyedById ? this.#ids.claim(wanted) : wanted;
    const losses = id === wanted ? [] : [idChanged(id)];
    return { options: { ...this.#options, name, id }, prefix, stems, losses };
  }

  /**
   * The pack's own files, within `folder`, given the `listing` of each song that was written.
   * @param earlier Loads a file of the pack that these songs are added to.
   */
  finish(listings: unknown[], earlier?: PackOptions["earlier"]): Map<string, Uint8Array> {
    const { pack } = this.#writer;
    if (!this.folder || !pack?.finish || listings.length === 0) return new Map();
    return pack.finish(listings, {
      name: this.folder,
      gameVersion: this.#options.gameVersion,
      earlier,
    });
  }

  /** One song's name may be that of another's file, as "A [Hard]" is; then the next is tried. */
  #claimName(song: Song): { name: string; stems: string[] } {
    const keyOf = (this.isMerged && this.#writer.pack?.keyOf) || foldName;
    const isTaken = (stem: string) => this.#takenStems.has(keyOf(stem));
    const wanted = safeFileName(song.title, safeFileName(song.id));
    // A mod's key may drop the end of a long name, and the number with it.
    const toNumber = this.isMerged ? safeFileName(wanted.slice(0, LONGEST_IN_A_MOD)) : wanted;
    let name = this.#names.claim(wanted);
    while (this.#stemsOf(song, name).some(isTaken)) name = this.#names.claim(toNumber);
    const stems = this.#stemsOf(song, name);
    for (const stem of stems) this.#takenStems.add(keyOf(stem));
    return { name, stems };
  }

  /** A format may put a song in one file or in one for each chart, so both are reserved. */
  #stemsOf(song: Song, name: string): string[] {
    if (!this.#writer.selfContained) return [name];
    return [
      name,
      ...song.charts.map((_, index) => fileStem(chartFileName(song, index, name, "x"))),
    ];
  }
}

function idChanged(id: string): Loss {
  const message = "An earlier song has the same id, so this one got a new id and chart hash";
  return { code: "id-changed", message, where: describeValue(id), count: 1, severity: "detail" };
}
