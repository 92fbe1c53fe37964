import { ChartError } from "@rhythmkit/chart";
import {
  type EditMapping,
  fileStem,
  isJsonObject,
  patchText,
  type ReaderOptions,
  type SongEdit,
  type SongFiles,
  tidy,
} from "@rhythmkit/chart/format";
import { loadJson, loadRequired } from "../files.ts";
import * as npk from "../npk/document.ts";
import { readNpkFiles } from "../npk/read.ts";
import {
  changesTo,
  movedMs,
  noteChanges,
  patchAll,
  planEdit,
  type Rewritten,
  timedChanges,
} from "./changes.ts";

export function rewriteNpk(files: SongFiles, edit: SongEdit, options: ReaderOptions): Rewritten {
  const { song } = readNpkFiles(files, options);
  const { edited, mapping } = planEdit(song, edit);
  if (Object.entries(edit.renamed ?? {}).some(([old, name]) => fileStem(old) !== fileStem(name))) {
    throw new ChartError(
      "invalid-value",
      "An .npk names no audio, so it cannot hold a second track",
    );
  }
  const metadata = loadJson(files, npk.METADATA_FILE, npk.metadataSchema, options);
  const chart = loadJson(files, npk.CHART_FILE, npk.chartSchema, options);
  const header = changesTo(metadata, {
    songTitle: edit.set?.title,
    songArtist: edit.set?.artist,
    previewStartTime: edited.previewStart,
    previewDuration: metadata.previewDuration
      ? tidy(metadata.previewDuration / mapping.rate)
      : undefined,
  });
  const changes = [
    ...noteChanges(chart.notes, "notes", npk.NPK_NOTE, mapping),
    ...(["beats", "glides", "events"] as const).flatMap((list) =>
      timedChanges(chart[list], list, npk.NPK_TEMPO, mapping),
    ),
    ...(chart.glides ?? []).flatMap((glide, index) =>
      changesTo(glide, { d: mirroredGlide(glide, mapping) }, "glides", index),
    ),
  ];
  const rewritten = patchAll(
    files,
    [
      [files.find(npk.METADATA_FILE), header],
      [files.find(npk.CHART_FILE), changes],
    ],
    options,
  );
  const lyrics = files.find(npk.LYRICS_FILE);
  if (!lyrics || !mapping.movesTimes) return rewritten;
  return rewritten.set(lyrics, movedLyrics(loadRequired(files, npk.LYRICS_FILE), mapping, options));
}

function mirroredGlide(glide: unknown, { mirroredLeftRight, mirroredUpDown }: EditMapping) {
  const opposites = new Map<unknown, string>();
  if (mirroredLeftRight) opposites.set("left", "right").set("right", "left");
  if (mirroredUpDown) opposites.set("up", "down").set("down", "up");
  return isJsonObject(glide) ? opposites.get(glide.d) : undefined;
}

/** Each line starts with its time. */
function movedLyrics(bytes: Uint8Array, mapping: EditMapping, options: ReaderOptions): Uint8Array {
  const plan = (text: string) =>
    [...text.matchAll(/^-?\d+(?=\|)/gm)].map(({ 0: ms, index }) => ({
      start: index,
      end: index + ms.length,
      text: String(movedMs(Number(ms), mapping)),
    }));
  return patchText(bytes, plan, options);
}
