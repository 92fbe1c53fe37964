import { characterFiles, codecOf, type Diagnostic, type Song } from "@rhythmkit/chart";
import { Diagnostics, describeValue, missingFiles, reportMissing } from "@rhythmkit/chart/format";
import type { Entry } from "./entry.ts";

/** Browsers play the first two, and the game has a decoder for the last. */
const PLAYED_VIDEO: unknown[] = ["mp4", "webm", "theora"];
const OF_FILES = ["missing-file", "broken-audio", "video-not-played"];
const OF_ABSENT_FILES = ["file-outside", "file-too-large", "unreadable-file"];

/** An entry's warnings, with those about files made true of the files that the song now has. */
export function currentWarnings({ warnings, brokenAudio = [] }: Entry, song: Song): Diagnostic[] {
  const missing = missingFiles(song);
  const outdated = [
    ...OF_FILES,
    ...(missing.length === 0 ? OF_ABSENT_FILES : []),
    ...(hasAllArt(song) ? ["missing-art"] : []),
  ];
  const current = new Diagnostics();
  for (const name of brokenAudio) {
    current.add("broken-audio", "This browser cannot play the song's audio", describeValue(name));
  }
  for (const name of missing) reportMissing(current, name);
  const video = song.assets.get(song.video ?? "");
  if (video && !PLAYED_VIDEO.includes(codecOf(video))) {
    const message = "The video will not be shown: the game plays only WebM, MP4 and Theora";
    current.add("video-not-played", message, describeValue(song.video));
  }
  current.merge(warnings.filter(({ code }) => !outdated.includes(code)));
  return current.list();
}

function hasAllArt({ characters, assets }: Song): boolean {
  const cast = [characters?.player, characters?.opponent];
  const isDrawn = cast.every((character) => character?.sprite && character.icon);
  return isDrawn && characterFiles(characters).every((name) => assets.has(name));
}
