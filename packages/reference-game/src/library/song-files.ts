import { characterFiles, namedFiles, type Song, soundFiles } from "@rhythmkit/chart";
import { numberedFileName } from "@rhythmkit/chart/format";

/** A file that the player has picked for a song. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export const toBlob = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);

const held = ({ assets }: Song, names: (string | undefined)[] = []) =>
  [...new Set(names)].filter((name): name is string => assets.has(name ?? ""));

/** The files of music that a song holds: its own, and those of its charts. */
export const musicOf = (song: Song) =>
  held(song, [song.audio, ...song.charts.map(({ audio }) => audio)]);

export const tracksOf = (song: Song) => [...musicOf(song), ...held(song, song.vocals)];

/** A keysounded song may have no music at all. */
export const hasSound = (song: Song) =>
  musicOf(song).length > 0 ||
  song.charts.some((chart) => held(song, [...soundFiles(chart)]).length > 0);

/** Gives a song this music in place of all that it has, or none. Its vocals stay. */
export function withMusic(song: Song, file?: NamedBytes): Song {
  const charts = song.charts.map((chart) => ({ ...chart, audio: undefined }));
  const silent = pruned({ ...song, audio: undefined, charts });
  if (!file) return silent;
  const audio = silent.assets.has(file.name) ? numberedFileName(file.name, 2) : file.name;
  return { ...silent, audio, assets: silent.assets.set(audio, file.bytes) };
}

export const withoutVocals = (song: Song) =>
  pruned({ ...song, vocals: undefined, playerVocals: undefined });

/** A song that has come again, with whatever sound and art only its `earlier` self has. */
export function withEarlierFiles(song: Song, earlier: Song): Song {
  const merged = { ...song, assets: new Map([...earlier.assets, ...song.assets]) };
  const lacks = (files: (song: Song) => (string | undefined)[] | undefined) =>
    held(song, files(song)).length < held(earlier, files(earlier)).length;

  for (const field of ["audio", "cover", "background", "video"] as const) {
    if (lacks((each) => [each[field]])) merged[field] = earlier[field];
  }
  if (lacks(({ vocals }) => vocals)) {
    merged.vocals = earlier.vocals;
    merged.playerVocals = earlier.playerVocals;
  }
  if (lacks(({ attachments }) => attachments)) merged.attachments = earlier.attachments;
  if (lacks(({ characters }) => characterFiles(characters))) merged.characters = earlier.characters;
  return pruned(merged);
}

/** Without the files that nothing names any more. */
function pruned(song: Song): Song {
  const named = new Set([...namedFiles(song), ...characterFiles(song.characters)]);
  return { ...song, assets: new Map([...song.assets].filter(([name]) => named.has(name))) };
}
