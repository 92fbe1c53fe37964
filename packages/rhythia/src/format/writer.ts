import type { Song, WrittenFile } from "@rhythmkit/chart";
import {
  assetOf,
  chartFileName,
  resolveLimits,
  type SongWriter,
  unexpected,
} from "@rhythmkit/chart/format";
import { AUDIO_CODECS } from "../media.ts";
import { PHXM_HOLDS, writePhxm } from "../phxm/write.ts";
import { RHM_COVERS, RHM_HOLDS, writeRhm } from "../rhm/write.ts";
import type { WriteRhythiaOptions } from "../write-options.ts";
import { PHXM, RHM } from "./format.ts";

const RHYTHIA = {
  selfContained: true,
  keyedById: true,
  needsCharts: true,
  namesChartsApart: true,
  gridStyle: "sound-space",
} as const;

/** Where Easy, Medium, Hard, Insane and Illogical start, on In The Groove's scale. */
const LEAST_RATINGS = [0, 4, 7, 10, 13];

function fileForEachChart(
  extension: string,
  write: (song: Song, options: WriteRhythiaOptions) => WrittenFile,
): SongWriter["write"] {
  return (song, out, { name, limits, rate }) => {
    checkTotalSize(song, resolveLimits(limits).zipBytes);
    for (const [index, chart] of song.charts.entries()) {
      const rating = rate(chart);
      const difficulty = LEAST_RATINGS.filter((least) => rating >= least).length;
      const path = chartFileName(song, index, name, extension);
      out.addChart(path, write(song, { chart: index, difficulty, limits }));
    }
  };
}

function checkTotalSize(song: Song, mostBytes: number): void {
  const names = song.charts.flatMap((chart) => [chart.audio || song.audio, song.cover, song.video]);
  const size = names.reduce((sum, name) => sum + (assetOf(song, name ?? "")?.length ?? 0), 0);
  if (size <= mostBytes) return;
  const expected = `at most ${mostBytes} bytes of maps, each with its own copy of the audio`;
  throw unexpected(expected, size, undefined, "limit-exceeded");
}

/** One `.phxm` for each chart, each with its own copy of the audio, cover and video. */
export const phxmWriter: SongWriter<"phxm"> = {
  ...RHYTHIA,
  format: PHXM,
  holds: PHXM_HOLDS,
  media: { audio: AUDIO_CODECS, cover: ["png"], video: ["mp4"] },
  destination: "Import the files in Rhythia, or put them in its maps folder.",
  write: fileForEachChart("phxm", writePhxm),
};

/** One `.rhm` for each chart, each with its own copy of the audio and cover. */
export const rhmWriter: SongWriter<"rhm"> = {
  ...RHYTHIA,
  format: RHM,
  holds: RHM_HOLDS,
  media: { audio: AUDIO_CODECS, cover: RHM_COVERS, video: [] },
  destination: "Import the files in Rhythia.",
  write: fileForEachChart("rhm", writeRhm),
};
