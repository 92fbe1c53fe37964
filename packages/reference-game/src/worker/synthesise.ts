import { bundledPieces } from "../songs/index.ts";
import { renderPiece } from "../songs/synth.ts";

/** Makes the sound files of a bundled song. */
export function* synthesise(id: string) {
  for (const piece of bundledPieces()) if (piece.song.id === id) yield* renderPiece(piece);
}
