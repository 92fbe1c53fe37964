// Only type-checked, by types.test.ts: what a user would write first, and what compiled when released.
import {
  checkLimit,
  type Diagnostic,
  Diagnostics,
  gridCharts,
  type Limits,
  laneCharts,
  type Severity,
  type WriteResult,
} from "@rhythmkit/chart";
import {
  FORMATS,
  type FormatId,
  type FormatInfo,
  type Found,
  readSongs,
  type WriteSongResult,
  writeSong,
} from "@rhythmkit/convert";
import { autoplay, simulate } from "@rhythmkit/judge-core";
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
