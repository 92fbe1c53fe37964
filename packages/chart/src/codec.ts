import type { Diagnostic, LossList } from "./diagnostics.ts";
import type { Limits } from "./limits.ts";
import type { Song } from "./model.ts";

/** A file's contents. */
export type Bytes = Uint8Array | ArrayBuffer;

/** The options that every parser and reader takes. */
export interface ReadOptions {
  /** Gives the default id and title, a TWx chart its lanes and an FNF chart its difficulty. */
  fileName?: string;
  /** A label such as `"shift_jis"`. The default is UTF-8, and a byte-order mark always wins. */
  encoding?: string;
  /** Without `encoding`, the encoding of text that turns out not to be UTF-8. */
  fallbackEncoding?: string;
  limits?: Partial<Limits>;
}

/** A song, and whatever was skipped or repaired to get it. */
export interface ReadResult {
  song: Song;
  warnings: Diagnostic[];
}

/** The options that every writer takes. */
export interface WriteOptions {
  /** Write only the chart with this index. Formats that hold one chart default to the first. */
  chart?: number;
  limits?: Partial<Limits>;
}

/** A file, and whatever was dropped or changed to make it. */
export interface WriteResult {
  bytes: Uint8Array;
  losses: Diagnostic[];
}

/** The `WriteResult` of rhythmkit's writers: bytes that a `Blob` takes, and graded losses. */
export interface WrittenFile extends WriteResult {
  bytes: Uint8Array<ArrayBuffer>;
  losses: LossList;
}
