import { type Chart, createSong, printable, type Song } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  decodeText,
  type EditMapping,
  editMapping,
  type Folder,
  newAudioName,
  type Probe,
  patchText,
  type ReaderOptions,
  type SongEdit,
  type Splice,
  wholeMs,
} from "@rhythmkit/chart/format";
import { FIELD, LAZER_VERSION, lateBy } from "../document.ts";
import { fieldsOf, moveBookmarks, moveEvent } from "../events.ts";
import { columnAt, columnX, moveCurve, parseObject } from "../objects.ts";
import { type PlacedDocument, splitSections } from "../parse.ts";
import { readOsu } from "../read.ts";
import { splitPair } from "../settings.ts";
import { parseTimingLine } from "../timing-lines.ts";
import { toFileName, withoutComment } from "../values.ts";
import { moveTimingLine } from "../write-timing.ts";
import { moveStoryboard, STORYBOARD } from "./storyboard.ts";

/** Changes the values in a set's files, of any version. Its taiko and catch maps, `unread`, are not mirrored. */
export function rewriteOsuSet(
  files: Probe[],
  unread: Probe[],
  folder: Folder,
  edit: SongEdit,
  options: ReaderOptions,
): Map<string, Uint8Array> {
  const changed = new Map<string, Uint8Array>();
  const unmirrored = { ...edit, mirror: undefined };
  for (const file of files) {
    const isUnread = unread.includes(file);
    // Their times and names are written as standard's are.
    const source = isUnread
      ? decodeText(file.bytes(), options).replace(/^Mode\s*:.*/gm, "")
      : file.bytes();
    const song = applyEdit(
      readOsu(source, { ...options, fileName: file.name }).song,
      isUnread ? unmirrored : edit,
    );
    changed.set(
      file.path,
      patchText(file.bytes(), (text) => planFile(text, song, edit, options), options),
    );
  }
  // The storyboard stays with the difficulties that were not picked.
  const isWholeSet = !folder.isPicked || folder.matching(/\.osu$/i).length <= files.length;
  const [storyboard] = isWholeSet ? folder.matching(STORYBOARD) : [];
  const path = storyboard && folder.find(storyboard);
  const bytes = path && folder.load(path);
  if (path && bytes)
    changed.set(
      path,
      moveStoryboard(bytes, editMapping(applyEdit(createSong(), unmirrored)), options),
    );
  return changed;
}

function planFile(text: string, song: Song, edit: SongEdit, { limits }: ReaderOptions): Splice[] {
  const document = splitSections(text, limits);
  const chart = song.charts[0] as Chart;
  const mapping = editMapping(chart);
  const values = newValues(song, edit, document.version);
  const unwritten = new Map(values);

  const editLine = (section: string, line: string): string => {
    if (section === "Events") return moveEvent(line, mapping);
    if (section === "TimingPoints") return editTimingLine(line, mapping, document.version);
    if (section === "HitObjects") return editObject(line, chart, mapping, document.version);
    const [key = "", value = ""] = splitPair(section, line) ?? [];
    unwritten.delete(`${section}.${key}`);
    let wanted = values.get(`${section}.${key}`);
    if (key === "Bookmarks") wanted = moveBookmarks(value, mapping);
    if (key === "AudioFilename") wanted = newAudioName(edit, toFileName(value));
    return wanted === undefined ? line : line.replace(/(:\s*).*/, (_, colon) => colon + wanted);
  };
  const splices = document.sections.flatMap(({ name, lines, starts }) =>
    lines.flatMap((written, index) => {
      const line = name === "Metadata" ? written : withoutComment(written);
      const [start, edited] = [starts[index] as number, editLine(name, line)];
      return edited === line ? [] : { start, end: start + line.length, text: edited };
    }),
  );
  return [...splices, ...addedLines(text, document, unwritten)];
}

/** By `section.key`. A new name replaces both of its spellings. */
function newValues(song: Song, { set = {}, rate }: SongEdit, version: number): Map<string, string> {
  const values = new Map<string, string>();
  for (const [key, name] of [
    ["Title", set.title],
    ["Artist", set.artist],
  ]) {
    if (name !== undefined)
      values.set(`Metadata.${key}`, printable(name)).set(`Metadata.${key}Unicode`, printable(name));
  }
  if (song.previewStart !== undefined && (rate !== undefined || "previewStart" in set)) {
    values.set("General.PreviewTime", String(wholeMs(song.previewStart) - lateBy(version)));
  }
  return values;
}

/** A pair goes first in its section, or at the end of a file that lacks the section. */
function addedLines(
  text: string,
  { sections }: PlacedDocument,
  values: Map<string, string>,
): Splice[] {
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const splices: Splice[] = [];
  const ending = new Set<string>();
  for (const [place, value] of values) {
    const [section, key] = place.split(".");
    if (key?.endsWith("Unicode")) continue;
    const start = sections.find(({ name }) => name === section)?.starts[0];
    if (start === undefined) ending.add(`[${section}]`).add(`${key}:${value}`);
    else splices.push({ start, end: start, text: `${key}:${value}${lineEnd}` });
  }
  if (ending.size === 0) return splices;
  const added = ["", ...ending, ""].join(lineEnd);
  return [...splices, { start: text.length, end: text.length, text: added }];
}

function editTimingLine(written: string, mapping: EditMapping, version: number): string {
  const line = parseTimingLine(written, lateBy(version));
  if (!line || !mapping.movesTimes) return written;
  const { time, length } = moveTimingLine(line, mapping, true);
  const fields = fieldsOf(written);
  fields[0] = String(Number((time - lateBy(version)).toPrecision(15)));
  if (length !== line.length) fields[1] = String(length);
  return fields.join(",");
}

function editObject(written: string, chart: Chart, mapping: EditMapping, version: number): string {
  const object = parseObject(written, version);
  if (!object) return written;
  const fields = fieldsOf(written);
  if (mapping.movesTimes) {
    const move = (ms: number) => {
      const seconds = mapping.time(ms / 1000);
      return String(
        (version < LAZER_VERSION ? wholeMs(seconds) : Number((seconds * 1000).toPrecision(15))) -
          lateBy(version),
      );
    };
    fields[2] = move(object.time);
    const hasEnd = object.kind === "spinner" || object.kind === "hold";
    if (hasEnd && fields[5]) fields[5] = fields[5].replace(/^[^:]*/, move(object.end));
  }
  if (!mapping.isMirrored) return fields.join(",");

  if (chart.field === "lanes") {
    fields[0] = String(columnX(mapping.lane(columnAt(object.x, chart.lanes)), chart.lanes));
  } else {
    const mirror = (x: number, y: number): [number, number] => [
      mapping.mirroredLeftRight ? FIELD.width - x : x,
      mapping.mirroredUpDown ? FIELD.height - y : y,
    ];
    fields.splice(0, 2, ...mirror(object.x, object.y).map(String));
    if (object.slider) fields[5] = moveCurve(object.slider.curve, mirror);
  }
  return fields.join(",");
}
