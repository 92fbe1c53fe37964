import {
  type LaneChart,
  laneCharts,
  namedFiles,
  type Song,
  type Sound,
  soundFiles,
} from "@rhythmkit/chart";
import {
  baseName,
  folderOf,
  type SongFolder,
  type SongWriter,
  safeFileName,
  type WriterOptions,
} from "@rhythmkit/chart/format";
import { isFromSimfile } from "../document.ts";
import { parseSsc } from "../parse.ts";
import { serializeSsc } from "../serialize.ts";
import { TICKS_PER_BEAT } from "../ticks.ts";
import { IN_SM, writeSimfile } from "../write.ts";
import { checkExtra } from "../writing/check-extra.ts";
import { SM, SSC } from "./format.ts";
import { PLAYABLE_AUDIO } from "./lint.ts";
import { withSlots } from "./slots.ts";

const STEPMANIA = {
  media: { audio: PLAYABLE_AUDIO, cover: ["png", "jpg"], video: [] },
  ticksPerBeat: TICKS_PER_BEAT,
  levelFor: (rating) => Math.max(Math.round(rating), 1),
  destination:
    "StepMania loads Songs/<pack>/<song>: put a song's folder in a pack there, or a pack in Songs.",
  pack: { merged: false },
} satisfies Partial<SongWriter>;

/** An `.ssc` with the files that it names, all inside its own folder. */
export const sscWriter: SongWriter<"ssc"> = {
  format: SSC,
  holds: [...IN_SM, "chart-audio", "scrolling"],
  ...STEPMANIA,
  write: (song, out, options) => writeSimfileFolder(song, out, options, "ssc"),
};

/** The same with an `.sm`, for older games. */
export const smWriter: SongWriter<"sm"> = {
  format: SM,
  holds: IN_SM,
  ...STEPMANIA,
  write: (song, out, options) => writeSimfileFolder(song, out, options, "sm"),
};

function writeSimfileFolder(
  song: Song,
  out: SongFolder,
  { name, limits, rate }: WriterOptions,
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

  checkExtra(song, laneCharts(song));
  const slotted = withSlots(laneCharts(song), rate).map((chart) => withSoundsMoved(chart, moved));
  const { bytes, losses } = writeSimfile(
    { ...song, charts: slotted },
    format,
    { limits },
    !isFromSimfile(song),
  );
  out.files.set(path, moved.size > 0 ? renameInTags(bytes, moved, limits) : bytes);
  // An attachment that no tag names was copied all the same, for the game to find by its name.
  out.losses.merge(losses.filter(({ code }) => code !== "attachments-dropped"));
}

/** Copies each file to its own name if that is safe, and gives the new names of the others. */
function copyFiles(song: Song, folder: SongFolder): Map<string, string> {
  const moved = new Map<string, string>();
  const sounds = new Set(song.charts.flatMap((chart) => [...soundFiles(chart)]));
  for (const name of namedFiles(song)) {
    if (sounds.has(name) && name.includes(",")) {
      moved.set(
        name,
        folder.addAsset(song, name, safeFileName(baseName(name).replaceAll(",", "_"))),
      );
      continue;
    }
    // A subfolder with a dot in its name could clash with a file.
    const isSafe = name.split("/").every((part) => part === safeFileName(part));
    const canStay = isSafe && !folderOf(name).includes(".");
    const path = folder.addAsset(song, name, canStay ? name : safeFileName(baseName(name)));
    if (path !== name) moved.set(name, path);
  }
  return moved;
}

/** `KEYSOUNDS` cannot hold a name with a comma, so such a sound takes its new name before writing. */
function withSoundsMoved(chart: LaneChart, moved: Map<string, string>): LaneChart {
  if (![...soundFiles(chart)].some((file) => file.includes(","))) return chart;
  const move = <Moved extends Sound>(sound: Moved) =>
    sound.file.includes(",") ? { ...sound, file: moved.get(sound.file) ?? sound.file } : sound;
  const notes = chart.notes.map((note) => ({ ...note, sounds: note.sounds?.map(move) }));
  return { ...chart, notes, samples: chart.samples?.map(move) };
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
