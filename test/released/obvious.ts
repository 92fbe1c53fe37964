// Only type-checked, by types.test.ts: what a user would write first, and what compiled when released.
import {
  checkLimit,
  DEFAULT_LIMITS,
  type Diagnostic,
  Diagnostics,
  gridCharts,
  type Limits,
  laneCharts,
  type Severity,
  type Song,
  type WriteResult,
} from "@rhythmkit/chart";
import {
  type ChartConversion,
  FORMATS,
  type FormatId,
  type FormatInfo,
  type Found,
  type RechartResult,
  readSongs,
  toGrid,
  type WriteSongResult,
  writeSong,
} from "@rhythmkit/convert";
import type { Tracker } from "@rhythmkit/http-status";
import { autoplay, decodeReplay, type Replay, simulate } from "@rhythmkit/judge-core";
import { readSsc, writeSsc } from "@rhythmkit/ssc";
import { readSspm } from "@rhythmkit/sspm";

declare const buffer: ArrayBuffer;
declare const anyText: string;
const { song, warnings } = readSsc(buffer);

export const lane: number = laneCharts(song)[0].notes[0].lane;
export const x: number = gridCharts(readSspm(buffer).song)[0].notes[0].x;
export const blob = new Blob([writeSsc(song).bytes]);
export const severity: Severity = writeSsc(song).losses[0].severity;
export const severities: Severity[] = writeSong(song, "sspm").losses.map((loss) => loss.severity);

const found: Found = readSongs(new Map([["a.sm", buffer]])).songs[0];
export const back: WriteSongResult = writeSong(found.song, found.format);
// @ts-expect-error: format ids are typed.
writeSong(song, "no-such-format");

// Codes and ruleset names are typed, and still take any string.
export const own: Diagnostic = { code: anyText, message: "" };
export const result = simulate(song, song.charts[0], autoplay(song, song.charts[0]), {
  ruleset: anyText,
});

// A program may make these values itself, and gather warnings with losses.
export const written: WriteResult = { bytes: new Uint8Array(), losses: new Diagnostics().list() };
export const folder: WriteSongResult = { files: new Map(), losses: warnings };
writeSsc(song).losses.push(...warnings);
const id: FormatId = FORMATS[0].id;
export const info: FormatInfo = {
  id,
  label: "",
  field: "grid",
  lanes: [],
  needsFolder: true,
  keyedById: false,
};
export const conversion: ChartConversion = { chart: song.charts[0], losses: warnings };
export const recharted: RechartResult = { song, losses: warnings };
export const graded: Severity[] = toGrid(song.charts[0]).losses.map((loss) => loss.severity);

// These have only their released members, so whatever is added to their types must be optional.
const limits: Limits = {
  textBytes: 1,
  binaryBytes: 1,
  notes: 1,
  lanes: 1,
  seconds: 1,
  jsonDepth: 1,
  zipEntries: 1,
  zipBytes: 1,
};
checkLimit("notes", 1, limits);
export const mostCharts: number = DEFAULT_LIMITS.charts;

export const literal: Song = {
  id: "",
  title: "",
  artist: "",
  bpm: 120,
  assets: new Map(),
  events: [],
  hints: [],
  charts: [
    { name: "", authors: [], field: "grid", notes: [] },
    { name: "", authors: [], field: "lanes", lanes: 4, notes: [] },
  ],
};

export const replay: Replay = {
  version: 1,
  playHash: "",
  ruleset: anyText,
  revision: 1,
  modifiers: [],
  touch: false,
  inputs: [],
  claimed: result,
};
export const rate: number = decodeReplay(buffer).rate;

const none = () => [];
export const silent: Tracker = { update: none, pause: none, resume: none, menu: none };
