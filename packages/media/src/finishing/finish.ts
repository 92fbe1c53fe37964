import type { Diagnostic, Loss, Song } from "@rhythmkit/chart";
import { checkSong, type Feature, type Media } from "@rhythmkit/chart/format";
import type { MediaOptions } from "../limits.ts";
import { finishAudio } from "./audio.ts";
import { finishCover } from "./cover.ts";
import { Studio } from "./studio.ts";

/** What `finishMedia` is told of the target, beside its codecs. */
export interface FinishMediaOptions extends MediaOptions {
  /** The writer's `holds`. Keysounds and timed sounds that it lacks are mixed into the music. */
  holds?: readonly Feature[];
  /** The target's id. A song that stays in its own format is given no cover that it did not have. */
  format?: string;
}

/** A song whose sound and cover its target can use. */
export interface FinishedMedia {
  song: Song;
  /** What was re-encoded, mixed or made. */
  mended: Diagnostic[];
  /** The keysounds and pictures that could not be used. */
  losses: Loss[];
}

/**
 * Makes a song's sound and cover fit a writer's `media`. What the game plays is kept byte for byte.
 * Anything else becomes Ogg Vorbis that starts as the song's own game starts it, so no note moves.
 * The song that is passed in is not changed.
 * @throws ChartError, naming the file, when audio that has to be decoded is damaged or too long.
 */
export async function finishMedia(
  song: Song,
  media: Media,
  { holds = [], format, limits }: FinishMediaOptions = {},
): Promise<FinishedMedia> {
  checkSong(song);
  const studio = new Studio(song, { limits });
  let finished = await finishAudio(song, studio, { media, holds });
  if (media.cover.length > 0) {
    const isOwnFormat = format !== undefined && format === song.source?.format;
    finished = await finishCover(finished, studio, media.cover, isOwnFormat);
  }
  return { ...studio.release(finished), losses: studio.losses.list() };
}
