import { type Bytes, ChartError, type Limits, type ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  checkShape,
  type Diagnostics,
  describeValue,
  isJsonObject,
  type JsonObject,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import type {
  AnyFnfDocument,
  FnfCodenameChart,
  FnfDocument,
  FnfPsychV2Song,
  FnfSong,
  FnfVSliceChart,
} from "./document.ts";
import {
  isCodenameChart,
  isCodenameMeta,
  isPlayable,
  isPsychV2,
  isVSliceMetadata,
} from "./file-kind.ts";
import { type Input, parseObject, unwrap } from "./parse-object.ts";
import {
  codenameNoteSchema,
  sectionSchema,
  songSchema,
  strumLineSchema,
  vSliceNoteSchema,
} from "./schemas.ts";

/**
 * Parses and checks a chart of any layout, leaving it as it is stored. The result's type defaults
 * to the two common layouts; `parseFnf<AnyFnfDocument>` lets TypeScript see all four.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function parseFnf<Document extends AnyFnfDocument = FnfDocument>(
  input: Bytes | string,
  options: ReadOptions = {},
): Document {
  return parseChart(input, options) as Document;
}

export function parseChart(
  input: Input,
  options: ReadOptions,
  warnings?: Diagnostics,
): AnyFnfDocument {
  const limits = resolveLimits(options.limits);
  const root = parseObject(input, options, warnings);
  if (isCodenameChart(root)) return { layout: "codename", chart: checkCodename(root, limits) };
  rejectOtherFiles(root);
  const { song, ...wrapper } = root;
  if (isJsonObject(song)) return { ...checkSongObject(song, "song.", limits), wrapper };
  if (isJsonObject(root.notes)) return { layout: "v-slice", chart: checkVSlice(root, limits) };
  return checkSongObject(root, "", limits);
}

/** Names the files that lie beside charts, or look like them, and have no `notes`. */
function rejectOtherFiles(root: JsonObject): void {
  const reject = (what: string) => {
    throw new ChartError("wrong-format", `Expected a section or V-Slice chart, got ${what}`);
  };
  const { notes, events } = unwrap(root);
  if (notes) return;
  if (isVSliceMetadata(root)) reject("V-Slice metadata; it goes with the song's -chart.json");
  if (isCodenameMeta(root)) reject("Codename Engine's meta.json; it goes with a file in charts/");
  if (Array.isArray(events)) reject("only events; an events.json goes with the song's chart");
}

function checkSongObject(song: JsonObject, path: string, limits: Limits) {
  if (!isPsychV2(song))
    return { layout: "sections", song: checkSections(song, path, limits) } as const;
  const { notes } = song as FnfPsychV2Song;
  checkShape(songSchema, song, path.slice(0, -1));
  checkLimit("notes", notes.length, limits, `${path}notes`);
  checkEach(vSliceNoteSchema, notes, `${path}notes`);
  return { layout: "psych-v2", song: song as FnfPsychV2Song } as const;
}

export function checkSections(song: JsonObject, path: string, limits: Limits): FnfSong {
  if (!Array.isArray(song.notes)) {
    const expected = "the list of sections of a Friday Night Funkin' chart";
    throw unexpected(expected, song.notes, `${path}notes`, "wrong-format");
  }
  checkShape(songSchema, song, path.slice(0, -1));
  let count = 0;
  song.notes.forEach((section, index) => {
    const where = `${path}notes[${index}]`;
    checkShape(sectionSchema, section, where)?.sectionNotes?.forEach((note, at) => {
      if (!Array.isArray(note)) throw unexpected("an array", note, `${where}.sectionNotes[${at}]`);
      if (isPlayable(note)) count++;
    });
    checkLimit("notes", count, limits, where);
  });
  return song as FnfSong;
}

function checkVSlice(chart: JsonObject, limits: Limits): FnfVSliceChart {
  let count = 0;
  for (const [name, notes] of Object.entries(chart.notes as JsonObject)) {
    const where = difficultyPath(name);
    if (!Array.isArray(notes)) throw unexpected("an array", notes, where);
    count += notes.length;
    checkLimit("notes", count, limits, where);
    checkEach(vSliceNoteSchema, notes, where);
  }
  return chart as FnfVSliceChart;
}

export const difficultyPath = (name: string) => `notes[${describeValue(name)}]`;

function checkCodename(chart: JsonObject, limits: Limits): FnfCodenameChart {
  const { strumLines } = chart;
  if (!Array.isArray(strumLines)) throw unexpected("an array", strumLines, "strumLines");
  let count = 0;
  strumLines.forEach((line, index) => {
    const where = `strumLines[${index}]`;
    const notes = checkShape(strumLineSchema, line, where).notes ?? [];
    count += notes.length;
    checkLimit("notes", count, limits, where);
    checkEach(codenameNoteSchema, notes, `${where}.notes`);
  });
  return chart as FnfCodenameChart;
}

/** Lists are checked item by item, so that a long faulty one stops at its first fault. */
export function checkEach(
  schema: Parameters<typeof checkShape>[0],
  items: unknown[],
  where: string,
): void {
  const faulty = items.findIndex((item) => !schema.safeParse(item).success);
  if (faulty >= 0) checkShape(schema, items[faulty], `${where}[${faulty}]`);
}
