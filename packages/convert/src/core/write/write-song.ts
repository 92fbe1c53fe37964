import type { Song } from "@rhythmkit/chart";
import {
  checkSong,
  checkSongLists,
  checkText,
  Diagnostics,
  SongFolder,
  safeFileName,
} from "@rhythmkit/chart/format";
import { rateChart } from "@rhythmkit/charting";
import type { Catalogue } from "../catalogue.ts";
import { checkOrigin } from "../origin.ts";
import { chooseCharts } from "./choose-charts.ts";
import type { Conversion } from "./conversion.ts";
import { fitCharts } from "./fit-charts.ts";
import { mendLevels } from "./mend-levels.ts";
import { mendRounding } from "./mend-rounding.ts";
import { mendSync } from "./mend-sync.ts";
import { mendTempo } from "./mend-tempo.ts";
import { withoutMissingFiles } from "./missing-files.ts";
import { chooseSide } from "./sides.ts";
import { lastingId } from "./song-id.ts";
import type { WriteSongOptions, WrittenSong } from "./types.ts";

export function writeSong(
  catalogue: Catalogue,
  source: Song,
  format: string,
  options: WriteSongOptions,
): WrittenSong {
  const conversion = startConversion(catalogue, source, format, options);
  return layOut(fitSong(source, conversion), conversion);
}

export async function finishSong(
  catalogue: Catalogue,
  source: Song,
  format: string,
  options: WriteSongOptions,
): Promise<WrittenSong> {
  const conversion = startConversion(catalogue, source, format, options);
  const { writer, out, mended } = conversion;
  const fitted = fitSong(source, conversion);
  // Loaded here, so that a program which only calls `writeSong` carries none of it.
  const { finishMedia } = await import("@rhythmkit/media");
  const finished = await finishMedia(fitted, writer.media, {
    holds: writer.holds,
    format: writer.format.id,
    limits: options.limits,
  });
  out.losses.merge(finished.losses);
  mended.merge(finished.mended);
  return layOut(finished.song, conversion);
}

function startConversion(
  catalogue: Catalogue,
  song: Song,
  format: string,
  options: WriteSongOptions,
): Conversion {
  const writer = catalogue.writer(format);
  checkSong(song);
  checkSongLists(song);
  checkText(song.title, "title");
  checkText(song.id ?? "", "id");
  checkOrigin(options.origin);
  const from = catalogue.sourceOf(song);
  const isSameGame = from?.game === writer.format.game;
  return {
    from,
    writer,
    isSameGame,
    options,
    out: new SongFolder(writer),
    mended: new Diagnostics(),
  };
}

/** A song with only the charts to write, each on the game's field, that holds every file it names. */
function fitSong(source: Song, conversion: Conversion): Song {
  const { from, writer, options, out } = conversion;
  const id = options.id ?? (writer.keyedById ? lastingId(source) : source.id);
  const song = from?.adapt?.(source, writer.format, options, out.losses) ?? source;
  for (const { name } of song.charts) checkText(name, "name of a chart");
  const chosen = chooseSide(chooseCharts(song.charts, conversion), conversion);
  return withoutMissingFiles({ ...song, id, charts: fitCharts(chosen, conversion) }, out.losses);
}

function layOut(fitted: Song, conversion: Conversion): WrittenSong {
  const { writer, options, out, mended } = conversion;
  let song = fitted;
  for (const mend of [mendRounding, mendSync, mendTempo, mendLevels]) song = mend(song, conversion);
  if (writer.needsCharts && song.charts.length === 0) {
    out.losses.add("no-charts", "Nothing was written, since the song has no charts");
  } else {
    const { origin, limits, pack, gameVersion } = options;
    const name = safeFileName(options.name ?? song.title, safeFileName(song.id));
    writer.write(song, out, { name, origin, limits, pack, gameVersion, rate: rateChart });
  }
  const written = { files: out.files, losses: out.losses.list(), mended: mended.list() };
  return options.pack === undefined ? written : { ...written, listing: out.listing };
}
