import type { Diagnostics, Format, SongFolder, SongWriter } from "@rhythmkit/chart/format";
import type { WriteSongOptions } from "./types.ts";

/** What the steps of writing one song share. */
export interface Conversion {
  /** The format that the song was read from, if the converter knows it. */
  from: Format | undefined;
  writer: SongWriter;
  /** Within one game, a song's charts, levels and tempo already mean what the target means. */
  isSameGame: boolean;
  options: WriteSongOptions;
  out: SongFolder;
  mended: Diagnostics;
}
