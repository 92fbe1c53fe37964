import { namedFiles, type Song } from "@rhythmkit/chart";
import { baseName, safeFileName } from "@rhythmkit/chart/format";
import { parseSsc, serializeSsc, writeSm, writeSsc } from "@rhythmkit/ssc";
import { folderOf } from "../names.ts";
import type { SongFolder } from "./folder.ts";
import type { Job } from "./write-song.ts";

/** A simfile with the files that it names, all inside its own folder. */
export function writeSimfileFolder({ song, format, name, limits, folder }: Job): void {
  const isSm = format === "sm";
  const charts = isSm ? song.charts.map((chart) => ({ ...chart, audio: undefined })) : song.charts;
  const held = { ...song, charts, vocals: [], video: undefined, events: [] };
  const path = folder.claim(`${name}.${format}`);
  const moved = copyFiles(held, folder);
  for (const audio of new Set([song.audio, ...charts.map((chart) => chart.audio)])) {
    if (audio) folder.checkAudio(song, audio, "StepMania", ["ogg", "mp3", "wav"]);
  }

  const { bytes, losses } = (isSm ? writeSm : writeSsc)(song, { limits });
  folder.files.set(path, moved.size > 0 ? renameInTags(bytes, moved, limits) : bytes);
  // An attachment that no tag names was copied all the same, for the game to find by its name.
  folder.losses.merge(losses.filter(({ code }) => code !== "attachments-dropped"));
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
function renameInTags(bytes: Uint8Array, moved: Map<string, string>, limits: Job["limits"]) {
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
