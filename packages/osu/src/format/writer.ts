import type { Song } from "@rhythmkit/chart";
import {
  asciiName,
  editMapping,
  gatherMapSet,
  mediaKind,
  numberedFileName,
  romanised,
  type SongWriter,
  UniqueNames,
} from "@rhythmkit/chart/format";
import { writeZip } from "@rhythmkit/zip";
import { sampleExtra } from "../extra.ts";
import { HOLDS, writeOsu } from "../write.ts";
import { AUDIO, OSU } from "./format.ts";
import { moveStoryboard, STORYBOARD } from "./storyboard.ts";

/** One `.osz`, with a file for each chart beside the media. */
export const osuWriter: SongWriter<"osu"> = {
  format: OSU,
  holds: HOLDS,
  media: { audio: AUDIO, cover: [], video: ["mp4"] },
  selfContained: true,
  needsCharts: true,
  namesChartsApart: true,
  keepsLanes: [11, 13, 15, 17],
  destination: "Open each .osz with osu!, or drag them all onto its window.",

  write(source, out, { name, limits }) {
    const isOwn = source.source?.format === OSU.id;
    const kept = isOwn
      ? (source.attachments ?? []).filter((file) => mediaKind(file) || STORYBOARD.test(file))
      : [];
    const { song, files } = gatherMapSet(source, out, kept);
    const storyboards = [...files].filter(([path]) => STORYBOARD.test(path));
    for (const [path, bytes] of storyboards)
      files.set(path, moveStoryboard(bytes, editMapping(song)));

    const written = storyboards.length > 0 ? withoutSharedSamples(song) : song;
    const paths = new UniqueNames(numberedFileName);
    const title = `${asciiName(romanised(song, "artist"), "Unknown")} - ${asciiName(romanised(song, "title"), "Untitled")}`;
    written.charts.forEach((chart, index) => {
      const { bytes, losses } = writeOsu({ ...written, charts: [chart] }, { limits });
      const about = `(${asciiName(chart.authors.join(" "), "Unknown")}) [${asciiName(chart.name, String(index + 1))}]`;
      files.set(paths.claim(`${title} ${about}.osu`), bytes);
      out.addLosses(losses);
    });
    out.add(`${name}.osz`, writeZip(files, { limits }));
  },
};

/** The `.osb` plays these itself. */
function withoutSharedSamples(song: Song): Song {
  const charts = song.charts.map((chart) => ({
    ...chart,
    samples: chart.samples?.filter((sample) => !sampleExtra(sample).shared),
  }));
  return { ...song, charts };
}
