// A chart is often opened without its audio and pictures. A writer leaves out the names of files
// that a song does not hold, but this chart goes back beside them, so it has to keep naming them.
import type { Song } from "@rhythmkit/chart";
import { missingFiles } from "@rhythmkit/chart/format";
import { isZip, openZip, writeZip } from "@rhythmkit/zip";

type Files = Map<string, Uint8Array>;

/** Gives the song an empty file for each that it names and lacks. */
export function withStandIns(song: Song): Song {
  const standIns = missingFiles(song).map((name) => [name, new Uint8Array()] as const);
  return { ...song, assets: new Map([...song.assets, ...standIns]) };
}

/** Takes the empty files out again, from a game's own zip too, since they would replace real ones. */
export function withoutStandIns(files: Files): Files {
  const filled = (all: Files) => new Map([...all].filter(([, bytes]) => bytes.length > 0));
  const repacked = (bytes: Uint8Array) => {
    const zip = openZip(bytes);
    return writeZip(filled(new Map(zip.paths.map((path) => [path, zip.load(path)]))));
  };
  return new Map(
    [...filled(files)].map(([path, bytes]) => [path, isZip(bytes) ? repacked(bytes) : bytes]),
  );
}
