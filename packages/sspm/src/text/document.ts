import type { SspmNote } from "../document.ts";

/** A Sound Space `.txt` map, `id,x|y|ms,x|y|ms`, with its coordinates as written. */
export interface SoundSpaceTextDocument {
  /** A Roblox audio number, or any text without a comma. */
  id: string;
  /** In file order. An entry that is not a note stays as its text, and a blank one is left out. */
  entries: (SspmNote | string)[];
}
