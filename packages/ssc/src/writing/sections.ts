import type { LaneChart, Song } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import { isBlank, type SscTag, tag, textOf } from "../document.ts";
import { formatNumber } from "../lists.ts";
import type { Identity } from "./identity.ts";
import { nameToWrite } from "./kept-tags.ts";

const optional = (name: string, value: string | undefined) => (value ? [tag(name, value)] : []);
const seconds = (value: number | undefined) =>
  value !== undefined && Number.isFinite(value) ? formatNumber(value) : undefined;
const meterOf = ({ level = 1 }: LaneChart) => String(Number.isFinite(level) ? level : 1);

/** The tags that the model gives a song, which go before its timing. */
export function headerTags(song: Song): SscTag[] {
  return [
    tag("TITLE", nameToWrite(song, "title")),
    ...optional("SUBTITLE", nameToWrite(song, "subtitle")),
    tag("ARTIST", nameToWrite(song, "artist")),
    ...optional("JACKET", song.cover),
    tag("MUSIC", song.audio ?? ""),
    ...optional("SAMPLESTART", seconds(song.previewStart)),
    ...optional("LASTSECONDHINT", seconds(song.length)),
  ];
}

/** An `.ssc` chart, with its own timing or none. */
export function sscChartTags(
  chart: LaneChart,
  { stepsType, difficulty }: Identity,
  timing: SscTag[],
  kept: SscTag[],
  rows: string,
): SscTag[] {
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
  kept: SscTag[],
  rows: string,
  losses: Diagnostics,
): SscTag {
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
