import { namedFiles, type Song } from "@rhythmkit/chart";
import {
  baseName,
  folderOf,
  type Media,
  type SongFolder,
  type SongWriter,
  safeFileName,
  type WriterOptions,
} from "@rhythmkit/chart/format";
import { parseSsc } from "../parse.ts";
import { serializeSsc } from "../serialize.ts";
import { IN_SM, writeSm, writeSsc } from "../write.ts";
import { SM, SSC } from "./format.ts";

const MEDIA: Media = { audio: ["vorbis", "mp3", "wav"], cover: ["png", "jpg"], video: [] };

/** An `.ssc` with the files that it names, all inside its own folder. */
export const sscWriter: SongWriter<"ssc"> = {
  format: SSC,
  holds: [...IN_SM, "chart-audio", "scrolling"],
  media: MEDIA,
  write: (song, out, options) => writeSimfileFolder(song, out, options, "ssc"),
};

/** The same with an `.sm`, for older games. */
export const smWriter: SongWriter<"sm"> = {
  format: SM,
  holds: IN_SM,
  media: MEDIA,
  write: (song, out, options) => writeSimfileFolder(song, out, options, "sm"),
};

function writeSimfileFolder(
  song: Song,
  out: SongFolder,
  { name, limits }: WriterOptions,
  format: "ssc" | "sm",
): void {
  const isSm = format === "sm";
  const charts = isSm ? song.charts.map((chart) => ({ ...chart, audio: undefined })) : song.charts;
  const held = { ...song, charts, vocals: [], video: undefined, events: [] };
  const path = out.claim(`${name}.${format}`);
  const moved = copyFiles(held, out);
  for (const audio of new Set([song.audio, ...charts.map((chart) => chart.audio)])) {
    if (audio) out.checkAudio(song, audio);
  }

  const { bytes, losses } = (isSm ? writeSm : writeSsc)(song, { limits });
  out.files.set(path, moved.size > 0 ? renameInTags(bytes, moved, limits) : bytes);
  // An attachment that no tag names was copied all the same, for the game to find by its name.
  out.losses.merge(losses.filter(({ code }) => code !== "attachments-dropped"));
}

/** Copies each file to its own name if that is safe, and gives the new names of the others. */
function copyFiles(song: Song, folder: SongFolder): Map<string, string> {
  const moved = new Map<string, string>();
  for (const name of namedFiles(song)) {
    // A subfolder with a dot in its name could clash with a file.
    const isSafe = name.split("/").every((part) => part === safeFileName(part));
    const canStay = isSafe && !folderOf(name).includes(".");
    const path = folder.addAsset(song, name, canStay ? name : safeFileName(baseName(name)));
    if (path !== name) moved.set(name, path);
  }
  return moved;
}

/** A file is named by a tag's whole value, or by one field in a list such as `BGCHANGES`. */
function renameInTags(
  bytes: Uint8Array,
  moved: Map<string, string>,
  limits: WriterOptions["limits"],
) {
  const simfile = parseSsc(bytes, { limits });
  const renameField = (field: string) => moved.get(field.trim()) ?? field;
  for (const tag of [simfile, ...simfile.charts].flatMap(({ tags }) => tags)) {
    if (/^NOTES|^(SUB)?TITLE|^ARTIST/.test(tag.name)) continue;
    tag.values = tag.values.map(
      (value) => moved.get(value.trim()) ?? value.replace(/[^=,]+/g, renameField),
    );
  }
  return serializeSsc(simfile);
}
