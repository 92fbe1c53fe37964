import { ChartError, checkLimit, unexpected } from "@rhythmkit/chart";
import type { ByteReader } from "./byte-reader.ts";
import { FILE_COVER, NEWLINE, RAW_COVER, type SspmV1Document } from "./document.ts";
import { type MakeNote, parseNote } from "./parse-note.ts";

/** A note's time, position flag and two one-byte coordinates. */
const SHORT_NOTE = 7;
const QUANTUM_NOTE = 13;
const FLAG_OFFSET = 4;

/** Reads on from the reserved bytes, and leaves `file` after the last note. */
export function parseV1<Note>(file: ByteReader, makeNote: MakeNote<Note>): SspmV1Document<Note> {
  const id = parseLine(file);
  const mapName = parseLine(file);
  const creator = parseLine(file);
  const lastMs = file.u32();
  const count = file.u32();
  checkLimit("notes", count, file.source.limits, `byte ${file.at - 4}`);
  const difficulty = file.u8();

  const map: SspmV1Document<Note> = { version: 1, id, mapName, creator, difficulty, notes: [] };
  const coverType = parseMediaType(file, "a cover type of 0, 1 or 2", FILE_COVER);
  if (coverType === FILE_COVER) map.cover = parseBuffer(file);
  if (coverType === RAW_COVER) {
    const layout = { height: file.u16(), width: file.u16(), mipmaps: file.u8(), format: file.u8() };
    map.rawCover = { ...layout, pixels: parseBuffer(file) };
  }
  if (parseMediaType(file, "an audio type of 0 or 1", 1)) map.audio = parseBuffer(file);
  map.notes = parseNotes(file, count, lastMs, makeNote);
  return map;
}

function parseLine(file: ByteReader): string {
  const end = file.source.bytes.indexOf(NEWLINE, file.at);
  if (end < 0) {
    throw new ChartError(
      "truncated",
      "Expected a line of text, got the end of the file",
      file.where,
    );
  }
  const line = file.text(end - file.at);
  file.skip(1);
  return line;
}

function parseMediaType(file: ByteReader, expected: string, highest: number): number {
  const type = file.u8();
  if (type > highest) throw unexpected(expected, type, `byte ${file.at - 1}`);
  return type;
}

const parseBuffer = (file: ByteReader) => file.bytes(Number(file.u64()));

function parseNotes<Note>(
  file: ByteReader,
  count: number,
  lastMs: number,
  makeNote: MakeNote<Note>,
): Note[] {
  const { bytes, warnings } = file.source;
  let start = file.at;
  // Sound Space Plus stores a whole coordinate of -1 as the byte 255.
  const makeSignedNote: MakeNote<Note> = (ms, x, y) => {
    if ((x < 128 && y < 128) || bytes[start + FLAG_OFFSET] !== 0) return makeNote(ms, x, y);
    const message = "Coordinates stored as bytes above 127 were read as negative";
    warnings.add("wrapped-position", message, `byte ${start}`);
    return makeNote(ms, x < 128 ? x : x - 256, y < 128 ? y : y - 256);
  };

  const notes: Note[] = [];
  let ms = 0;
  let found = 0;
  for (; found < count || isAtUncountedNote(file, Math.max(ms, 1), lastMs); found++) {
    start = file.at;
    ms = file.u32();
    parseNote(file, ms, notes, makeSignedNote);
  }
  if (found > count) {
    warnings.add("wrong-count", `The header counts ${count} notes, but ${found} were read`);
  }
  return notes;
}

/** A count of distinct times is too low for a map with chords. Padding and trailers fail this test. */
function isAtUncountedNote({ source, at, left }: ByteReader, from: number, to: number): boolean {
  const flag = source.bytes[at + FLAG_OFFSET] ?? 0;
  if (flag > 1 || left < (flag ? QUANTUM_NOTE : SHORT_NOTE)) return false;
  const ms = source.view.getUint32(at, true);
  return ms >= from && ms <= to;
}
