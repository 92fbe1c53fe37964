import type { Song } from "@rhythmkit/chart";
import type { ScanOptions } from "@rhythmkit/convert";
import type { Mixer, PlayerOptions } from "@rhythmkit/player";

/** Options of `mountEditor`. */
export interface EditorOptions {
  /** The song to edit, which is never changed. Without one the editor starts by asking for a file. */
  song?: Song;
  /** What the page calls `song`. Drafts that began from the same origin are offered first. */
  origin?: string;
  /** Which chart of `song` is shown first. */
  chartIndex?: number;
  /** Files to start from, by path, as if they had been dropped. */
  files?: Map<string, Blob>;
  /** The id of a draft to go on with. */
  draft?: string;
  /** The name of the IndexedDB database, and the localStorage key. Defaults to "rhythmkit-editor". */
  storage?: string;
  /** Shared with the rest of the page. Without one, the editor makes and closes its own. */
  mixer?: Mixer;
  /** The user's offset, scroll speed, keys and so on, for a chart with this many lanes (0 on a grid). */
  playOptions?(lanes: number): PlayerOptions;
  /** How dropped charts are read. */
  scanOptions?: ScanOptions;
  /** Starts a worker that calls `serveJobs`. Without one, listening and exporting hold up the page. */
  worker?(): Worker;
  /** Gives the files of a drop by path. The default takes files and zips, and no folders. */
  readDrop?(transfer: DataTransfer): Promise<Map<string, Blob>>;
  /** Called with the id of the open draft, to give back as `draft` after a reload. */
  onDraft?(id: string): void;
  /** With this, the export dialog has an "Add to the library" button. `from` tells which work it is. */
  onKeep?(song: Song, from: { origin?: string; draft?: string }): unknown;
  /** With this, the editor has a Back button. */
  onClose?(): void;
}
