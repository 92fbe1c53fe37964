import type { Song } from "@rhythmkit/chart";
import { describeValue, missingFiles, safeFileName } from "@rhythmkit/chart/format";
import {
  FORMATS,
  type FormatId,
  finishSong,
  type ReportSection,
  reportOn,
  summarise,
  writeSong,
} from "@rhythmkit/convert";
import { writeZip } from "@rhythmkit/zip";
import { ownFormat } from "../model/song.ts";
import { withoutStandIns, withStandIns } from "./absent-files.ts";

export interface ExportRequest {
  song: Song;
  format: FormatId;
  /** As `writeSong` takes them. */
  charts?: string[];
  /** Whether audio and pictures that the game cannot use are converted. */
  convertsMedia: boolean;
}

export interface Exported {
  /** None when the format has nothing to write. */
  file?: { name: string; bytes: Uint8Array };
  report: ReportSection[];
}

/** A song as one file. Several are zipped, in the song's folder, since a page offers one download. */
export async function exportSong(request: ExportRequest): Promise<Exported> {
  const { song, format, charts, convertsMedia } = request;
  const isOwn = ownFormat(song) === format;
  // A song that goes back to its own game keeps the id and the file's name that the game knows.
  const options = isOwn ? { charts, id: song.id, name: song.source?.name } : { charts };
  const absent = isOwn && !convertsMedia ? missingFiles(song) : [];
  const whole = absent.length > 0 ? withStandIns(song) : song;
  const written = await (convertsMedia ? finishSong : writeSong)(whole, format, options);
  const files = absent.length > 0 ? withoutStandIns(written.files) : written.files;
  const report = summarise([reportOn({ song, warnings: absent.map(stillNamed) }, written)]);

  const [only, ...others] = files;
  if (!only) return { report };
  if (others.length === 0) {
    return { file: { name: only[0].split("/").at(-1) as string, bytes: only[1] }, report };
  }
  const stem = safeFileName(song.title, "song");
  const folder = FORMATS.find(({ id }) => id === format)?.needsFolder ? `${stem}/` : "";
  const entries = new Map([...files].map(([path, bytes]) => [folder + path, bytes]));
  return { file: { name: `${stem}.zip`, bytes: writeZip(entries) }, report };
}

const stillNamed = (name: string) => ({
  code: "file-not-opened",
  message: "The chart still names a file that was not opened with it, so put it back beside that",
  where: describeValue(name),
  count: 1,
});
