import { type Diagnostic, mediaType, type Song } from "@rhythmkit/chart";
import {
  assetOf,
  Diagnostics,
  describeValue,
  reportUnplayableAudio,
} from "@rhythmkit/chart/format";

export const AUDIO = ["vorbis", "mp3", "wav"] as const;

/** The game starts its clock here, and never shows a note before it. */
const FIRST_NOTE = 0.2;
const LARGEST_PICTURE = 4096;

/** What Open Rhythm skips, refuses or does not play. */
export function lintMap(song: Song): Diagnostic[] {
  const problems = new Diagnostics();
  for (const { name, notes } of song.charts) {
    // A note before the audio is a problem in every game, and is reported as that.
    const skipped = notes.filter(({ time }) => time >= 0 && time < FIRST_NOTE);
    const message = `Open Rhythm skips notes in the first ${FIRST_NOTE} s`;
    problems.add("note-too-early", message, `chart ${describeValue(name)}`, skipped.length);
  }
  const pictures = song.events.flatMap((event) => ("file" in event ? [event.file] : []));
  for (const name of new Set(pictures)) {
    if (longestSide(assetOf(song, name)) <= LARGEST_PICTURE) continue;
    const message = `Open Rhythm refuses a picture of over ${LARGEST_PICTURE} pixels a side`;
    problems.add("picture-too-large", message, describeValue(name));
  }
  reportUnplayableAudio(song, "Open Rhythm", AUDIO, problems);
  return problems.list();
}

/** Of a PNG, whose header starts with its width and height. Any other picture gives 0. */
function longestSide(bytes: Uint8Array | undefined): number {
  if (!bytes || bytes.length < 24 || mediaType(bytes) !== "png") return 0;
  const header = new DataView(bytes.buffer, bytes.byteOffset + 16, 8);
  return Math.max(header.getUint32(0), header.getUint32(4));
}
