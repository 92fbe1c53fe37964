import { type Chart, createSong, type Song } from "@rhythmkit/chart";
import type { Score } from "./score.ts";

/** A bundled song, before its audio and pictures are made. */
export interface Piece {
  song: Song;
  score: Score;
  /** For a song of several tracks: the parts that each file holds, and its loudest sample. */
  stems?: Record<string, { parts: string[]; peak: number }>;
  paintCover(): OffscreenCanvas;
  /** Paints each picture that the storyboard or a character names. */
  pictures?: Record<string, () => OffscreenCanvas>;
}

/** What every bundled chart has in common. */
export function chartBase({ timing }: Score, name: string, level: number) {
  return { name, level, authors: ["rhythmkit"], timing } satisfies Partial<Chart>;
}

/** A song for a score, with the given fields on top. */
export function songFor(score: Score, fields: Partial<Song>): Song {
  return createSong({
    artist: "rhythmkit",
    audio: "audio.wav",
    cover: "cover.png",
    bpm: score.timing.tempos[0]?.bpm,
    length: score.length,
    ...fields,
  });
}
