import { type LaneChart, namedFiles, type Song } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import { isBlank, type SscTag, textOf } from "../document.ts";
import { FILE_TAG, filesOf } from "../extra.ts";
import { formatNumber } from "../lists.ts";
import type { Identity } from "./identity.ts";
import { rememberedTags } from "./remembered.ts";

export const tag = (name: string, ...values: string[]): SscTag => ({ name, values });

const optional = (name: string, value: string | undefined) => (value ? [tag(name, value)] : []);
const seconds = (value: number | undefined) =>
  value !== undefined && Number.isFinite(value) ? formatNumber(value) : undefined;
const meterOf = ({ level = 1 }: LaneChart) => String(Number.isFinite(level) ? level : 1);

/** The tags that the model gives a song, which go before its timing. */
export function headerTags(song: Song): SscTag[] {
  return [
    tag("TITLE", song.title),
    ...optional("SUBTITLE", song.subtitle),
    tag("ARTIST", song.artist),
    ...optional("JACKET", song.cover),
    tag("MUSIC", song.audio ?? ""),
    ...optional("SAMPLESTART", seconds(song.previewStart)),
    ...optional("LASTSECONDHINT", seconds(song.length)),
  ];
}

/** The song's remembered tags, without a banner or the like that has left `attachments`. */
export function keptSongTags(song: Song, losses: Diagnostics): SscTag[] {
  const files = new Set(namedFiles(song));
  const tags = rememberedTags(song, "song").filter(
    (each) => !FILE_TAG.test(each.name) || isBlank(each) || files.has(each.values[0] ?? ""),
  );
  const all = tags.concat(song.charts.flatMap((chart) => rememberedTags(chart, "chart")));
  const named = new Set(all.flatMap(({ name, values }) => filesOf(name, values[0])));
  const unnamed = song.attachments?.filter((file) => !named.has(file)) ?? [];
  losses.add("attachments-dropped", "No tag names this attachment", unnamed[0], unnamed.length);
  // The game fails on an .ssc whose DISPLAYBPM is blank.
  return tags.filter((each) => each.name !== "DISPLAYBPM" || !isBlank(each));
}

/** An `.ssc` chart, with its own timing or none. */
export function sscChartTags(
  chart: LaneChart,
  { stepsType, difficulty }: Identity,
  timing: SscTag[],
  rows: string,
): SscTag[] {
  const kept = rememberedTags(chart, "chart");
  const credit = chart.authors.join(", ");
  const names = nameTags(chart.name, difficulty, credit, kept);
  const isReplaced = ({ name }: SscTag) => names.some((each) => each.name === name);
  return [
    tag("NOTEDATA", ""),
    tag("STEPSTYPE", stepsType),
    ...names.filter((each) => !isBlank(each)),
    tag("DIFFICULTY", difficulty),
    tag("METER", meterOf(chart)),
    ...optional("CREDIT", credit),
    ...optional("MUSIC", chart.audio),
    ...timing,
    ...kept.filter((each) => !isReplaced(each) && !isBlank(each)),
    tag(rows.includes("[") ? "NOTES2" : "NOTES", `\n${rows}`),
  ];
}

/** `CHARTNAME` and `DESCRIPTION`, such that the chart is read back under its name. */
function nameTags(name: string, difficulty: string, credit: string, kept: SscTag[]): SscTag[] {
  let chartName = textOf(kept, "CHARTNAME");
  let description = textOf(kept, "DESCRIPTION");
  // The game lists an edit by its description.
  if (difficulty === "Edit" && name !== "Edit" && !description) description = name;
  const isCopy = !chartName || chartName === description || chartName === credit;
  const otherwise = (difficulty === "Edit" && description) || difficulty;
  if (!isCopy || otherwise !== name) chartName = name;
  return [tag("CHARTNAME", chartName), tag("DESCRIPTION", description)];
}

/** An `.sm` chart, whose one text is an edit's name or else the authors. */
export function smChartTag(
  chart: LaneChart,
  { stepsType, difficulty }: Identity,
  rows: string,
  losses: Diagnostics,
): SscTag {
  const kept = rememberedTags(chart, "chart");
  const credit = chart.authors.join(", ");
  const isNamedEdit = difficulty === "Edit" && chart.name !== "Edit";
  const description = isNamedEdit ? chart.name : credit || textOf(kept, "DESCRIPTION");
  if (credit && credit !== description) {
    losses.add("authors-dropped", ".sm has no place for an edit's authors");
  }
  if (chart.name && !isNamedEdit && chart.name.toLowerCase() !== difficulty.toLowerCase()) {
    losses.add("chart-name-dropped", ".sm names a chart only by its difficulty");
  }
  for (const { name, values } of kept) {
    if (name === "RADARVALUES" || values[0] === description) continue;
    losses.add("chart-tags-dropped", ".sm has no place for a chart's own tags", `#${name}`);
  }
  const fields = [
    stepsType,
    description,
    difficulty,
    meterOf(chart),
    textOf(kept, "RADARVALUES") || "0,0,0,0,0",
  ];
  return tag(
    rows.includes("[") ? "NOTES2" : "NOTES",
    ...fields.map((text) => `\n     ${text}`),
    `\n${rows}`,
  );
}
