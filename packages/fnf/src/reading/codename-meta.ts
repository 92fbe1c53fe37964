import type { Chart, Song } from "@rhythmkit/chart";
import { fileStem, foldName, type JsonObject } from "@rhythmkit/chart/format";
import { type CodenameSuffixes, chartExtra, keep } from "../extra.ts";
import { fnfSlug, folderName, splitCodenamePath, suffixOf } from "../files/names.ts";
import { fieldsOf, itemsOf, textOf } from "./context.ts";

/** Names a song of one chart as Codename Engine does, and notes how it names the audio. */
export function applyCodenameMeta(
  song: Song,
  meta: JsonObject,
  fileName: string,
  singers: Pick<CodenameSuffixes, "player" | "others"> = { player: [], others: [] },
): void {
  const place = splitCodenamePath(fileName);
  const stem = fileStem(fileName);
  const name = folderName(place?.folder ?? "") || textOf(meta.name);
  song.title = textOf(meta.displayName) || name || song.title || stem;
  song.id = song.title && fnfSlug((name || song.title) + suffixOf(place?.variant));
  song.artist ||= textOf(fieldsOf(meta.customValues).composer);
  song.source = { format: "fnf-codename", ruleset: "fnf" };

  const chart = song.charts[0] as Chart;
  const listed = itemsOf(meta.difficulties).map(textOf);
  chart.name = listed.find((each) => foldName(each) === foldName(stem)) || stem || "normal";
  const codename = {
    instrumental: textOf(meta.instSuffix),
    ...(meta.needsVoices !== false && { vocals: textOf(meta.vocalsSuffix) }),
    ...singers,
  };
  keep(chart, { ...chartExtra(chart), codename });
}
