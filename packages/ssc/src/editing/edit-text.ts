import { type LaneChart, type Limits, laneCharts, type Song } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  Diagnostics,
  editMapping,
  type SongEdit,
  type Splice,
  unexpected,
} from "@rhythmkit/chart/format";
import { chartTags, SM_FIELDS, type SscTag, textOf } from "../document.ts";
import { SPELLED_FIELDS, translitTag } from "../extra.ts";
import { formatNumber, toNumber } from "../lists.ts";
import { parseText, type Sections, withLineFeeds } from "../parse.ts";
import { readSections } from "../read.ts";
import { LocatedTags } from "./located-tags.ts";
import { mirrorRows } from "./mirror-rows.ts";
import { numberSplices, spellLike, VALUE_BREAK } from "./tag-numbers.ts";

const FIELD_TAGS: Record<string, string> = {
  title: "TITLE",
  subtitle: "SUBTITLE",
  artist: "ARTIST",
  previewStart: "SAMPLESTART",
  length: "LASTSECONDHINT",
};

/**
 * The fewest changes to a simfile's text that make an edit.
 * @param audio The song's audio as it was found in the folder, which `MUSIC` may not name.
 * @throws ChartError for a field that a simfile has no tag for.
 */
export function editText(
  text: string,
  edit: SongEdit,
  limits: Required<Limits>,
  audio?: string,
): Splice[] {
  const sections = parseText(withLineFeeds(text), limits, new Diagnostics());
  const song = readSections(sections, { limits }, new Diagnostics());
  const edited = applyEdit(song, edit);
  const located = new LocatedTags(sections, text);
  const all = sections.tags.concat(sections.charts.flatMap(({ tags }) => tags));
  const fields = fieldsToSet(song, edit, sections);
  const scaled = all.filter(({ name }) => !fields.has(name));
  return [
    [...fields].map(([name, value]) => located.set(name, value)),
    moveOffsets(sections, edited, located),
    scaleTags(scaled, edit.rate ?? 1, located),
    renameMusic(sections, new Map(Object.entries(edit.renamed ?? {})), audio, located),
    edit.mirror ? mirrorCharts(sections, edited, located) : [],
  ].flat();
}

/** A romanised name goes when the name that it spelled does. */
function fieldsToSet(song: Song, { set = {} }: SongEdit, { tags }: Sections): Map<string, string> {
  const values = new Map<string, string>();
  for (const [field, value] of Object.entries(set)) {
    if (value === undefined) continue;
    const name = FIELD_TAGS[field];
    if (!name) {
      const expected = `a field that a simfile holds (${Object.keys(FIELD_TAGS).join(", ")})`;
      throw unexpected(expected, field, "set", "invalid-option");
    }
    values.set(name, typeof value === "number" ? formatNumber(value) : value);
  }
  for (const field of SPELLED_FIELDS) {
    const isRenamed = set[field] !== undefined && set[field] !== (song[field] ?? "");
    if (isRenamed && textOf(tags, translitTag(field))) values.set(translitTag(field), "");
  }
  return values;
}

/** A chart without an offset follows the song's, and a song without one is given one. */
function moveOffsets({ tags, charts }: Sections, edited: Song, located: LocatedTags): Splice[] {
  const { time, movesTimes } = editMapping(edited);
  if (!movesTimes) return [];
  const splices: Splice[] = [];
  for (const tag of tags.concat(charts.flatMap((chart) => chart.tags))) {
    const old = tag.name === "OFFSET" ? tag.values[0]?.trim() : undefined;
    if (!old) continue;
    const offset = 0 - time(0 - toNumber(old));
    if (offset !== toNumber(old)) splices.push(located.replace(tag, spellLike(old, offset)));
  }
  if (!textOf(tags, "OFFSET") && time(0) !== 0) {
    splices.push(located.set("OFFSET", spellLike("0.000", 0 - time(0))));
  }
  return splices;
}

/** The radar values of the old speed become zeros, and the game works out new ones. */
function scaleTags(tags: SscTag[], rate: number, located: LocatedTags): Splice[] {
  if (rate === 1) return [];
  const mapping = editMapping({ edits: { moves: [{ rate, shift: 0 }] } });
  return tags.flatMap((tag) => {
    const values = located.valuesOf(tag);
    const isSmChart = tag.name.startsWith("NOTES") && values.length >= SM_FIELDS.length;
    const radar = isSmChart ? values[SM_FIELDS.indexOf("RADARVALUES")] : values[0];
    if (radar && (isSmChart || tag.name === "RADARVALUES")) {
      return Array.from(radar.text.matchAll(/[\d.]+/g), ({ 0: old, index }) => ({
        start: radar.start + index,
        end: radar.start + index + old.length,
        text: spellLike(old, 0),
      }));
    }
    const offset = values[0]?.start ?? 0;
    return numberSplices(tag.name, values.map(({ text }) => text).join(VALUE_BREAK), mapping).map(
      ({ start, end, text }) => ({ start: start + offset, end: end + offset, text }),
    );
  });
}

function renameMusic(
  { tags, charts }: Sections,
  names: Map<string, string>,
  audio: string | undefined,
  located: LocatedTags,
): Splice[] {
  const splices: Splice[] = [];
  const songMusic = names.get(audio ?? textOf(tags, "MUSIC"));
  if (songMusic) splices.push(located.set("MUSIC", songMusic));
  for (const tag of charts.flatMap((chart) => chart.tags)) {
    const name = tag.name === "MUSIC" ? names.get(tag.values[0]?.trim() ?? "") : undefined;
    if (name) splices.push(located.replace(tag, name));
  }
  return splices;
}

function mirrorCharts({ format, charts }: Sections, edited: Song, located: LocatedTags): Splice[] {
  const mirrored = laneCharts(edited);
  const whole = charts.filter((chart) => chartTags(chart, format));
  return whole.flatMap(({ tags }, i) => {
    const chart = mirrored[i] as LaneChart;
    const values = located.valuesOf(tags.at(-1) as SscTag);
    const rows = values[format === "sm" ? SM_FIELDS.indexOf("NOTES") : 0];
    return rows ? mirrorRows(rows, chart.lanes, editMapping(chart).lane) : [];
  });
}
