import { ChartError, type Limits, type ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  checkShape,
  type Diagnostics,
  decodeText,
  describeValue,
  isJsonObject,
  type JsonObject,
  parseJson,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import {
  type FnfDocument,
  type FnfSong,
  type FnfVSliceChart,
  type Metadata,
  metadataSchema,
  sectionSchema,
  songSchema,
  timeChangeSchema,
  vSliceNoteSchema,
} from "./document.ts";

type Input = Uint8Array | string;

/**
 * Parses and checks a chart of any layout, leaving it as it is stored.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function parseFnf(input: Input, options: ReadOptions = {}): FnfDocument {
  return parseChart(input, options);
}

export function parseChart(
  input: Input,
  options: ReadOptions,
  warnings?: Diagnostics,
): FnfDocument {
  const limits = resolveLimits(options.limits);
  const root = parseObject(input, options, warnings);
  rejectOtherFiles(root);
  const { song, ...wrapper } = root;
  if (isJsonObject(song)) {
    return { layout: "sections", song: checkSong(song, "song.", limits), wrapper };
  }
  if (isJsonObject(root.notes)) return { layout: "v-slice", chart: checkVSlice(root, limits) };
  return { layout: "sections", song: checkSong(root, "", limits) };
}

/** Names the files that lie beside charts, or look like them, and have no `notes`. */
function rejectOtherFiles(root: JsonObject): void {
  const reject = (what: string) => {
    throw new ChartError("wrong-format", `Expected a section or V-Slice chart, got ${what}`);
  };
  const { notes, events, strumLines } = unwrap(root);
  if (notes) return;
  if (isMetadata(root)) reject("V-Slice metadata; it goes with the song's -chart.json");
  if (strumLines) reject("a Codename Engine chart, which is not supported");
  if (Array.isArray(events)) reject("only events; an events.json goes with the song's chart");
}

/** Tells the three kinds of JSON in a song's folder apart by content. Anything else gives undefined. */
export function fnfFileKind(
  input: Uint8Array | string,
  options: ReadOptions = {},
): "chart" | "metadata" | "events" | undefined {
  let root: JsonObject;
  try {
    root = parseObject(input, options);
  } catch (error) {
    if (error instanceof ChartError) return undefined;
    throw error;
  }
  if (isMetadata(root)) return "metadata";
  const { notes, events } = unwrap(root);
  if (isJsonObject(notes)) return Object.values(notes).every(Array.isArray) ? "chart" : undefined;

  const hasEvents = Array.isArray(events) && Array.isArray(events[0]);
  if (!Array.isArray(notes)) return hasEvents ? "events" : undefined;
  const entries = notes.flatMap((section) => section?.sectionNotes ?? []);
  if (entries.some((entry) => Array.isArray(entry) && isPlayable(entry))) return "chart";
  if (hasEvents || entries.length > 0) return "events";
  return root.song !== undefined && notes.every((each) => each?.sectionNotes) ? "chart" : undefined;
}

const isPlayable = (entry: unknown[]) => typeof entry[1] === "number" && entry[1] >= 0;
const unwrap = (root: JsonObject) => (isJsonObject(root.song) ? root.song : root);
const isMetadata = (root: JsonObject) => !unwrap(root).notes && "timeChanges" in root;

function parseObject(input: Input, options: ReadOptions, warnings?: Diagnostics): JsonObject {
  let text = decodeText(input, options, warnings);
  // The original game saved its charts with NULs after them, and cut these off when loading.
  const end = /^\s*\{/.test(text) ? text.lastIndexOf("}") + 1 : 0;
  if (end > 0 && /\S/.test(text.slice(end))) {
    warnings?.add("trailing-data", `${text.length - end} characters after the last } were skipped`);
    text = text.slice(0, end);
  }
  const root = parseJson(text, resolveLimits(options.limits));
  if (isJsonObject(root)) return root;
  throw unexpected("a Friday Night Funkin' file, which is an object", root, "", "wrong-format");
}

/** Lists are checked item by item, so that a long faulty one stops at its first fault. */
function checkSong(song: JsonObject, path: string, limits: Limits): FnfSong {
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
    const faulty = notes.findIndex((note) => !vSliceNoteSchema.safeParse(note).success);
    if (faulty >= 0) checkShape(vSliceNoteSchema, notes[faulty], `${where}[${faulty}]`);
  }
  return chart as FnfVSliceChart;
}

export const difficultyPath = (name: string) => `notes[${describeValue(name)}]`;

export function parseMetadata(input: Input, options: ReadOptions, warnings: Diagnostics): Metadata {
  return inCompanion("the metadata", () => {
    const root = parseObject(input, options, warnings);
    if (unwrap(root).notes) throw new ChartError("wrong-format", "Expected metadata, got a chart");
    checkShape(metadataSchema, root).timeChanges?.forEach((change, index) => {
      checkShape(timeChangeSchema, change, `timeChanges[${index}]`);
    });
    return root as Metadata;
  });
}

/** An `events.json` is a chart whose sections may be missing, or hold only events. */
export function parseEventsFile(
  input: Input,
  options: ReadOptions,
  warnings: Diagnostics,
): FnfSong {
  return inCompanion("events.json", () => {
    const song = unwrap(parseObject(input, options, warnings));
    return checkSong({ ...song, notes: song.notes ?? [] }, "", resolveLimits(options.limits));
  });
}

function inCompanion<Result>(name: string, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    throw new ChartError(error.code, `In ${name}: ${error.message}`);
  }
}
