import { namedFiles, type Song } from "@rhythmkit/chart";
import { describeValue, fileExtension } from "@rhythmkit/chart/format";
import { writeMapFolder, writeMapZip } from "@rhythmkit/map-format";
import type { SongFolder } from "./folder.ts";
import type { Job } from "./write-song.ts";

/** `map.json` with its files beside it, loose or as one zip. */
export function writeOpenRhythm({ song: source, format, name, limits, folder }: Job): void {
  const song = withUsableFiles(source, folder);
  const { files, losses } =
    format === "map-zip" ? writeZip(song, name, limits) : writeMapFolder(song, { limits });
  for (const [path, bytes] of files) folder.files.set(path, bytes);
  folder.losses.merge(losses);
}

function writeZip(song: Song, name: string, limits: Job["limits"]) {
  const { bytes, losses } = writeMapZip(song, { limits });
  return { files: new Map([[`${name}.zip`, bytes]]), losses };
}

/** Leaves behind what the game has no use for, which can be most of a song's bytes. */
function withUsableFiles(source: Song, { losses }: SongFolder): Song {
  const song = { ...source };
  if (song.video && fileExtension(song.video) !== "ogv") {
    losses.add("video-dropped", "Open Rhythm plays only .ogv video", describeValue(song.video));
    delete song.video;
  }
  if (song.source && !song.source.format.startsWith("map-")) {
    const message = "Open Rhythm has no use for banners, keysounds and other files";
    losses.add("attachments-dropped", message, undefined, song.attachments?.length ?? 0);
    delete song.attachments;
  }
  const ownTracks = song.charts.filter(({ audio }) => audio && audio !== song.audio).length;
  losses.add(
    "chart-audio-dropped",
    "Open Rhythm has one audio file for all charts",
    undefined,
    ownTracks,
  );
  losses.add(
    "vocals-dropped",
    "Open Rhythm has no place for vocal tracks",
    undefined,
    song.vocals?.length ?? 0,
  );
  delete song.vocals;
  song.charts = song.charts.map(({ audio: _audio, ...chart }) => ({
    ...chart,
    name: chart.name || "Normal",
  }));

  const named = new Set(namedFiles(song));
  song.assets = new Map([...song.assets].filter(([name]) => named.has(name)));
  return song;
}
