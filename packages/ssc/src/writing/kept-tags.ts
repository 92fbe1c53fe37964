import { type LaneChart, namedFiles, type Song, spellingsOf } from "@rhythmkit/chart";
import { editMapping, type Losses } from "@rhythmkit/chart/format";
import { notesChecksum, tempoRange } from "../derived.ts";
import { isBlank, isFromSimfile, type SscTag, tag, textOf } from "../document.ts";
import { mapNumbers, type NumberMapping } from "../editing/tag-numbers.ts";
import { BACKGROUND_NAME, FILE_TAG, filesOf, SPELLED_FIELDS, translitTag } from "../extra.ts";
import type { Keysounds } from "./keysounds.ts";
import { chartExtra, rememberedTags, rememberedTiming, songExtra } from "./remembered.ts";

const without = (tags: SscTag[], unwanted: string) => tags.filter(({ name }) => name !== unwanted);

/** Gives a tag a value, in its old place if it has one. A blank value takes the tag away. */
function withValue(tags: SscTag[], name: string, value: string): SscTag[] {
  if (textOf(tags, name) === value) return tags;
  if (value === "") return without(tags, name);
  if (!tags.some((each) => each.name === name)) return [...tags, tag(name, value)];
  return tags.map((each) => (each.name === name ? tag(name, value) : each));
}

export function mapTags(tags: SscTag[], mapping: NumberMapping): SscTag[] {
  return tags.map(({ name, values }) => ({ name, values: mapNumbers(name, values, mapping) }));
}

/**
 * The song's remembered tags, brought up to date with the model and its edits.
 * @param follower The chart whose timing the song's tags count beats by.
 */
export function keptSongTags(
  song: Song,
  follower: LaneChart | undefined,
  keysounds: Keysounds,
  losses: Losses,
): SscTag[] {
  const mapping = { ...editMapping(song), beat: editMapping(follower ?? song).beat };
  const files = new Set(namedFiles(song));
  // A banner or the like that has left `attachments` is no longer named.
  let tags = mapTags(rememberedTags(song, "song"), mapping).filter(
    (each) => !FILE_TAG.test(each.name) || isBlank(each) || files.has(each.values[0] ?? ""),
  );
  tags = withBackground(withSpellings(tags, song), song);
  if (keysounds.hasGrown) tags = withValue(tags, "KEYSOUNDS", keysounds.files.join());
  if (!showsSongTempo(song)) tags = without(tags, "DISPLAYBPM");
  if (mapping.rate !== 1 && textOf(tags, "LYRICSPATH")) {
    losses.addAs("detail", "lyrics-not-scaled", "The lyrics keep the times of the old rate");
  }

  const all = tags.concat(song.charts.flatMap((chart) => rememberedTags(chart, "chart")));
  const named = new Set(all.flatMap(({ name, values }) => filesOf(name, values[0])));
  const unnamed = song.attachments?.filter((file) => !named.has(file)) ?? [];
  losses.add("attachments-dropped", "No tag names this attachment", unnamed[0], unnamed.length);
  // The game fails on an .ssc whose DISPLAYBPM is blank.
  return tags.filter((each) => each.name !== "DISPLAYBPM" || !isBlank(each));
}

/** The same for a chart. The game works out radar values that are left out. */
export function keptChartTags(chart: LaneChart): SscTag[] {
  const mapping = editMapping(chart);
  const { notes, tempos } = chartExtra(chart).asRead ?? {};
  let tags = mapTags(rememberedTags(chart, "chart"), mapping);
  const hasNewNotes = notes !== undefined && notes !== notesChecksum(chart.notes);
  if (hasNewNotes || mapping.rate !== 1 || mapping.isRetimed) tags = without(tags, "RADARVALUES");
  return hasTempos(chart, tempos) ? tags : without(tags, "DISPLAYBPM");
}

/** Another game's song goes by either spelling, but the game wants the native one first. */
export function nameToWrite(song: Song, field: (typeof SPELLED_FIELDS)[number]): string {
  const native = isFromSimfile(song) ? undefined : spellingsOf(song, field)?.native;
  return native || (song[field] ?? "");
}

function withSpellings(kept: SscTag[], song: Song): SscTag[] {
  let tags = kept;
  for (const field of SPELLED_FIELDS) {
    const name = translitTag(field);
    const spellings = spellingsOf(song, field);
    const asRead = songExtra(song).asRead?.names?.[field];
    // The reader gave the model any pair of two different names, so a missing pair was taken out.
    const wasPair = Boolean(asRead) && asRead !== textOf(tags, name);
    const isRenamed = Boolean(asRead) && asRead !== (song[field] ?? "");
    if (spellings && spellings.romanised !== spellings.native) {
      tags = withValue(tags, name, spellings.romanised);
    } else if (wasPair || isRenamed || song.spellings?.[field]) tags = without(tags, name);
  }
  return tags;
}

/** A picture that the game finds by its name needs no tag. */
function withBackground(tags: SscTag[], { background, attachments }: Song): SscTag[] {
  if (!background) return tags;
  const isFound = attachments?.includes(background) && BACKGROUND_NAME.test(background);
  return isFound && !textOf(tags, "BACKGROUND") ? tags : withValue(tags, "BACKGROUND", background);
}

/** Whether the song's `DISPLAYBPM` still has a timing with the tempos that it stood for. */
function showsSongTempo(song: Song): boolean {
  const { tempos } = songExtra(song).asRead ?? {};
  const own = rememberedTiming(song);
  const charts = song.charts.filter((chart) => chart.field === "lanes");
  if (own && charts.length === 0) return true;
  // A song's timing that no chart uses says nothing of what is played.
  if (own) return charts.some((chart) => !editMapping(chart).isRetimed);
  return charts.length === 0 || charts.some((chart) => hasTempos(chart, tempos));
}

function hasTempos(chart: LaneChart, asRead: [number, number] | undefined): boolean {
  const { rate, isRetimed } = editMapping(chart);
  if (!asRead || !chart.timing) return !isRetimed;
  const range = tempoRange(chart.timing);
  return range.every((bpm, i) => Math.abs(bpm / rate / (asRead[i] as number) - 1) < 1e-9);
}
