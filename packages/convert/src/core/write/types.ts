import type { Limits, LossList, Origin } from "@rhythmkit/chart";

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
  limits?: Partial<Limits>;
}

/** A song's files, and whatever was dropped or changed to make them. */
export interface WriteSongResult {
  /** Keyed by path, with `/` between folders. No path leads outside the song's folder. */
  files: Map<string, Uint8Array>;
  losses: LossList;
}
