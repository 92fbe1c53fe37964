import type { Diagnostic, Limits, LossList, Origin } from "@rhythmkit/chart";

/** The options of `writeSong`. */
export interface WriteSongOptions {
  /** What to call files that are named after the song. The default is its title. */
  name?: string;
  /** Give every chart this many lanes. By default each gets the nearest count that the game plays. */
  lanes?: number;
  /**
   * Which corner the Sound Space `.txt` that is read or written calls (0,0). The default is
   * `"bottom-right"` between `.txt` and `.sspm`, and otherwise the origin that the song was read with.
   */
  origin?: Origin;
  /**
   * Write only the charts that one of these picks: a name (`"Hard"`), a number from 1 (`"3"`), a
   * lane count (`"8k"`), or a name and a count (`"Hard 8k"`). `"all"` picks every chart. By default,
   * a song that has charts in the game's own lane counts gets no others.
   */
  charts?: readonly string[];
  /** Whose notes to play, in a chart that has an opponent. The default is `"player"`. */
  side?: Side;
  /** The song's id in the new files. The default is its own, or a new one if that came from a name. */
  id?: string;
  /** The name of the pack or mod that the song is written for. See `createBatch`. */
  pack?: string;
  /** The release of the game to write for, where a file has to state it. */
  gameVersion?: string;
  limits?: Partial<Limits>;
}

/** `"both"` gives the player the opponent's notes too. */
export type Side = "player" | "opponent" | "both";

/** A song's files, and whatever was dropped or changed to make them. */
export interface WriteSongResult {
  /** Keyed by path, with `/` between folders. No path leads outside the song's folder. */
  files: Map<string, Uint8Array>;
  losses: Diagnostic[];
}

/** The `WriteSongResult` of a converter. */
export interface WrittenSong extends WriteSongResult {
  losses: LossList;
  /** What was put right for the game, such as a level or the sync of an MP3. */
  mended: Diagnostic[];
  /** For `Batch.finish`, when the song was written for a pack. */
  listing?: unknown;
}
