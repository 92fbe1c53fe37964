import { baseName, mediaKind } from "@rhythmkit/chart/format";
import type { Opened } from "../drafts/saver.ts";
import type { Layout } from "../model/charts.ts";
import { songFromAudio } from "../model/song.ts";
import { bytesOf } from "./dom.ts";
import type { Host } from "./host.ts";
import { tempoNews } from "./listening.ts";
import { toHear } from "./playback.ts";

/** A song that can be opened, and what to tell the user of its tempo. */
export interface Candidate extends Opened {
  tempoNews?: string;
}

/**
 * The songs in some files, or else a new song from their audio.
 * @throws Error that says why there is neither.
 */
export async function songsIn(
  host: Host,
  files: Map<string, Blob>,
  layout: Layout,
): Promise<Candidate[]> {
  const [audio] = [...files].filter(([path]) => mediaKind(path) === "audio");
  if (!audio || files.size > 1) {
    const { songs, failures } = await host.run("read", {
      files,
      options: host.options.scanOptions,
    });
    const [failure] = failures;
    const problem = failure && `“${failure.path}” could not be read. ${failure.error.message}`;
    if (songs.length === 0 && (problem || !audio)) {
      throw new Error(problem ?? "There is no chart or audio in that.");
    }
    const warning = songs.length === 1 && songs[0]?.warnings[0]?.message;
    if (problem || warning) host.say(problem || `Noticed while reading: ${warning}`);
    if (songs.length > 0) return songs.map(({ song }) => ({ song }));
  }

  const [path, file] = audio as [string, Blob];
  const bytes = await bytesOf(file);
  const buffer = await host.decode(bytes).catch(() => {
    throw new Error(`This browser cannot play “${path}”. Try an MP3, Ogg or WAV file.`);
  });
  // A song that is from no game yet counts its time in the sound as it is decoded.
  const heard = await host.run("listen", { tracks: toHear([{ buffer, delay: 0 }]) });
  const song = songFromAudio({ name: baseName(path), bytes }, heard, layout);
  return [{ song, tempoNews: tempoNews(heard) }];
}
