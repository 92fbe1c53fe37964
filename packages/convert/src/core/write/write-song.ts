import type { Song } from "@rhythmkit/chart";
import { checkSong, SongFolder, safeFileName } from "@rhythmkit/chart/format";
import { chartStats } from "@rhythmkit/charting";
import type { Catalogue } from "../catalogue.ts";
import { checkOrigin } from "../origin.ts";
import { fitCharts } from "./fit-charts.ts";
import { withoutMissingFiles } from "./missing-files.ts";
import type { WriteSongOptions, WriteSongResult } from "./types.ts";

export function writeSong(
  catalogue: Catalogue,
  source: Song,
  format: string,
  options: WriteSongOptions,
): WriteSongResult {
  const writer = catalogue.writer(format);
  checkSong(source);
  checkOrigin(options.origin);
  const out = new SongFolder(writer);
  const adapted =
    catalogue.sourceOf(source)?.adapt?.(source, writer.format, options, out.losses) ?? source;
  const charts = fitCharts(adapted.charts, writer, options, out.losses);
  const song = withoutMissingFiles({ ...adapted, charts }, out.losses);
  const name = safeFileName(options.name ?? song.title, safeFileName(song.id));

  if (writer.needsCharts && song.charts.length === 0) {
    out.losses.add("no-charts", "Nothing was written, since the song has no charts");
  } else {
    const { origin, limits } = options;
    writer.write(song, out, { name, origin, limits, rate: (chart) => chartStats(chart).meanNps });
  }
  return { files: out.files, losses: out.losses.list() };
}
