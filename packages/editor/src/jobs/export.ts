import type { Song } from "@rhythmkit/chart";
import { safeFileName } from "@rhythmkit/chart/format";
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
  // A song that goes back to its own game keeps the id that the game knows it by.
  const options = { charts, id: ownFormat(song) === format ? song.id : undefined };
  const written = await (convertsMedia ? finishSong : writeSong)(song, format, options);
  const report = summarise([reportOn({ song, warnings: [] }, written)]);

  const [only, ...others] = written.files;
  if (!only) return { report };
  if (others.length === 0) {
    return { file: { name: only[0].split("/").at(-1) as string, bytes: only[1] }, report };
  }
  const stem = safeFileName(song.title, "song");
  const folder = FORMATS.find(({ id }) => id === format)?.needsFolder ? `${stem}/` : "";
  const entries = new Map([...written.files].map(([path, bytes]) => [folder + path, bytes]));
  return { file: { name: `${stem}.zip`, bytes: writeZip(entries) }, report };
}
