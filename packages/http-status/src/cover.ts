import { mediaType } from "@rhythmkit/chart";

/** The cover is sent again with every pause and resume, to every overlay. */
const MAX_COVER_BYTES = 2 ** 20;
/** Few enough to be the arguments of one call. */
const CHUNK_BYTES = 8192;

/** A 3×3 grid with its centre lit. Overlays show a broken image for a null cover. */
const PLACEHOLDER =
  "iVBORw0KGgoAAAANSUhEUgAAAQAAAAEAAgMAAAAhHED1AAAACVBMVEUkIDY/OVn/XHqZ5VlhAAAAWklEQVR42u3YoQ0AMAgAQZbskp0Si2hCU0nvHeYcAiIkSZIkda1SOwIAAAAAAAAAAICvAEnHZdqlp20EAAAAAAAAAAAAcwBJfmkAAAAAAAAAAADA7SxJkiTdlrvGeOq7StmcAAAAAElFTkSuQmCC";

/** A PNG in base64: the given picture if it is one and is small enough, or else a placeholder. */
export function encodeCover(picture: Uint8Array | undefined): string {
  if (!picture || picture.length > MAX_COVER_BYTES || mediaType(picture) !== "png")
    return PLACEHOLDER;
  let binary = "";
  for (let at = 0; at < picture.length; at += CHUNK_BYTES) {
    binary += String.fromCharCode(...picture.subarray(at, at + CHUNK_BYTES));
  }
  return btoa(binary);
}
