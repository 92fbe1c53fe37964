/** An `.sspm` file in its own terms. Counts, pointers and the hash follow from the rest. */
export type SspmDocument<Note = SspmNote> = SspmV1Document<Note> | SspmV2Document<Note>;

/** A note as stored: milliseconds, and a position from 0 to 2 when it is on the grid. */
export interface SspmNote {
  ms: number;
  x: number;
  y: number;
}

interface SharedParts<Note> {
  id: string;
  /** By convention "Artist - Title". */
  mapName: string;
  /** 0 N/A, 1 Easy, 2 Medium, 3 Hard, 4 Logic, 5 Tasukete. */
  difficulty: number;
  /** A view of the parsed bytes, like `cover`. */
  audio?: Uint8Array;
  cover?: Uint8Array;
  /** In file order, which need not be time order. */
  notes: Note[];
  /** Whatever follows the last block. */
  trailer?: Uint8Array;
}

/** A version 1 file. */
export interface SspmV1Document<Note = SspmNote> extends SharedParts<Note> {
  version: 1;
  /** All the mappers, joined by " & " or ", ". */
  creator: string;
  /** The obsolete kind of cover: pixels in one of Godot's formats. */
  rawCover?: { height: number; width: number; mipmaps: number; format: number; pixels: Uint8Array };
}

/** A version 2 file. */
export interface SspmV2Document<Note = SspmNote> extends SharedParts<Note> {
  version: 2;
  songName: string;
  mappers: string[];
  rating: number;
  needsMods: boolean;
  customData: SspmField[];
  /** The custom fields from the first unreadable one on: how many, and their bytes. */
  unreadCustomData?: { count: number; bytes: Uint8Array };
  /** Every kind of marker other than notes. */
  markerLists: SspmMarkerList[];
}

/** A custom value or a marker's value. A `u64` is in decimal digits, as a number would round it. */
export type SspmValue =
  | { type: "none" }
  | { type: "u8" | "u16" | "u32" | "f32" | "f64"; value: number }
  | { type: "u64" | "text" | "long-text"; value: string }
  | { type: "bytes" | "long-bytes"; value: Uint8Array }
  | { type: "position"; x: number; y: number }
  | { type: "array"; of: SspmType; items: SspmValue[] };

/** The name of one of the thirteen data types. */
export type SspmType = SspmValue["type"];

/** One entry of the custom data. */
export type SspmField = { key: string } & SspmValue;

/** A marker definition with the markers that use it. */
export interface SspmMarkerList {
  name: string;
  types: SspmType[];
  markers: { ms: number; values: SspmValue[] }[];
}

/** Each type's index is its byte in the file. */
export const TYPES: readonly SspmType[] = [
  "none",
  "u8",
  "u16",
  "u32",
  "u64",
  "f32",
  "f64",
  "position",
  "bytes",
  "text",
  "long-bytes",
  "long-text",
  "array",
];

export const SIGNATURE = "SS+m";
export const NOTE_DEFINITION = "ssp_note";
export const HASH_LENGTH = 20;
export const NEWLINE = 0x0a;
export const RAW_COVER = 1;
export const FILE_COVER = 2;

/** How deep arrays may nest in custom data. */
export const MAX_ARRAY_DEPTH = 64;
