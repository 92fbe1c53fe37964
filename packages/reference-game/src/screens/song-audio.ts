import { mediaKind } from "@rhythmkit/chart/format";
import type { App } from "../app.ts";
import { isDecodable } from "../audio/check.ts";
import type { Entry } from "../library/entry.ts";
import { type NamedBytes, withMusic } from "../library/song-files.ts";
import { pickFiles } from "./dom.ts";
import { notify } from "./shell.ts";

export const isAudio = ({ name }: File) => mediaKind(name) === "audio";

export const needsAudio = ({ hasAudio, tracks: [music = ""] = [], brokenAudio = [] }: Entry) =>
  !hasAudio || brokenAudio.includes(music);

export const pickAudio = (onPick: (file: File) => unknown) =>
  pickFiles({ accept: "audio/*,.ogg,.opus" }, ([file]) => file && onPick(file));

/** Rejects, in words for the player, a file that this browser cannot play. */
export async function readAudio(file: File): Promise<NamedBytes> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (await isDecodable(bytes)) return { name: file.name, bytes };
  throw new Error(`This browser cannot play "${file.name}" as audio. Try an Ogg, MP3 or WAV file.`);
}

/** Gives a song this audio, or says why not and leaves the song as it is. */
export async function attachAudio(app: App, entry: Entry, file: File): Promise<void> {
  const audio = await readAudio(file).catch(({ message }: Error) => notify(message));
  if (!audio) return;
  const song = withMusic(await app.library.load(entry), audio);
  await app.library.save({ ...entry, hasChosenAudio: true }, song);
}
