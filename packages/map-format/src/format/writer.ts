import { namedFiles, type Song } from "@rhythmkit/chart";
import {
  assetsOf,
  describeValue,
  fileExtension,
  type SongFolder,
  type SongWriter,
} from "@rhythmkit/chart/format";
import { HOLDS } from "../write.ts";
import { writeMapFolder } from "../write-folder.ts";
import { writeMapZip } from "../zip/write.ts";
import { MAP_JSON, MAP_ZIP } from "./format.ts";
import { AUDIO } from "./lint.ts";

const OPEN_RHYTHM: Omit<SongWriter, "format" | "write"> = {
  holds: [...HOLDS, "cover"],
  media: { audio: AUDIO, cover: ["png", "jpg"], video: ["theora"] },
  destination:
    "Put the songs in Open Rhythm's library folder, whose path is on the game's Songs screen.",
  keyedById: true,
  namesChartsApart: true,
};

/** `map.json` with its files beside it. */
export const mapJsonWriter: SongWriter<"map-json"> = {
  ...OPEN_RHYTHM,
  format: MAP_JSON,
  write(song, out, { limits }) {
    const { files, losses } = writeMapFolder(withUsableFiles(song, out), { limits });
    for (const [path, bytes] of files) out.add(path, bytes);
    out.losses.merge(losses);
  },
};

/** The song's folder as one zip. */
export const mapZipWriter: SongWriter<"map-zip"> = {
  ...OPEN_RHYTHM,
  format: MAP_ZIP,
  selfContained: true,
  write(song, out, { name, limits }) {
    out.addChart(`${name}.zip`, writeMapZip(withUsableFiles(song, out), { limits }));
  },
};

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
  song.assets = new Map([...assetsOf(song)].filter(([name]) => named.has(name)));
  return song;
}
