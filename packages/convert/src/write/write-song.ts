import type { Diagnostic, Limits, Origin, Song } from "@rhythmkit/chart";
import { safeFileName, unexpected } from "@rhythmkit/chart/format";
import { FORMATS, type FormatId } from "../formats.ts";
import { withoutMissingFiles } from "../missing-files.ts";
import { chooseOrigin, withOrigin } from "../origin.ts";
import { fitCharts } from "./fit-charts.ts";
import { writeFnfMod } from "./fnf.ts";
import { SongFolder } from "./folder.ts";
import { writeOpenRhythm } from "./open-rhythm.ts";
import { writeSoundSpaceTexts, writeSspmFiles } from "./sound-space.ts";
import { writeSimfileFolder } from "./stepmania.ts";
import { writeTwxFolder } from "./twx.ts";

/** The options of `writeSong`. */
export interface WriteSongOptions {
  /** What to call files that are named after the song. The default is its title. */
  name?: string;
  /** Give every chart this many lanes. By default each gets the nearest count that the game plays. */
  lanes?: number;
  /**
   * Which corner the Sound Space `.txt` that is read or written calls (0,0). The default is
   * `"bottom-right"` between `.txt` and `.sspm`, and otherwise the origin that the song was read with.
   */
  origin?: Origin;
  limits?: Partial<Limits>;
}

/** A song's files, and whatever was dropped or changed to make them. */
export interface WriteSongResult {
  /** Keyed by path, with `/` between folders. No path leads outside the song's folder. */
  files: Map<string, Uint8Array>;
  losses: Diagnostic[];
}

/** What a format's layout is given: a song that fits the format and holds every file it names. */
export interface Job {
  song: Song;
  format: FormatId;
  /** Safe as a file name. */
  name: string;
  origin: Origin;
  limits: Partial<Limits> | undefined;
  folder: SongFolder;
}

/** A format with a file for each chart has nothing to write for a song without charts. */
const LAYOUTS: Record<FormatId, { write(job: Job): void; needsCharts?: true }> = {
  "map-json": { write: writeOpenRhythm },
  "map-zip": { write: writeOpenRhythm },
  sspm: { write: writeSspmFiles, needsCharts: true },
  "sspm-v1": { write: writeSspmFiles, needsCharts: true },
  "sound-space-txt": { write: writeSoundSpaceTexts, needsCharts: true },
  ssc: { write: writeSimfileFolder },
  sm: { write: writeSimfileFolder },
  twx: { write: writeTwxFolder, needsCharts: true },
  fnf: { write: writeFnfMod, needsCharts: true },
};

/**
 * Writes every chart of a song, with the files that it names, as the format's game loads them.
 * Charts move between the grid and lanes as needed.
 * @throws ChartError for an invalid option, or a song that is impossible or past a limit.
 */
export function writeSong(
  source: Song,
  format: FormatId,
  options: WriteSongOptions = {},
): WriteSongResult {
  const info = FORMATS.find(({ id }) => id === format);
  if (!info) {
    const ids = FORMATS.map(({ id }) => id).join(", ");
    throw unexpected(`one of ${ids}`, format, "format", "invalid-option");
  }
  const folder = new SongFolder();
  const origin = chooseOrigin(source, format, options.origin, folder.losses);
  const turned = withOrigin(source, origin);
  const charts = fitCharts(turned.charts, info, options, folder.losses);
  const song = withoutMissingFiles({ ...turned, charts }, folder.losses);
  const name = safeFileName(options.name ?? song.title, safeFileName(song.id));

  const { write, needsCharts } = LAYOUTS[format];
  if (needsCharts && song.charts.length === 0) {
    folder.losses.add("no-charts", "Nothing was written, since the song has no charts");
  } else {
    write({ song, format, name, origin, limits: options.limits, folder });
  }
  return { files: folder.files, losses: folder.losses.list() };
}
