import { checkLimit, unexpected } from "@rhythmkit/chart";
import type { ByteReader } from "./byte-reader.ts";
import { FILE_COVER, NEWLINE, RAW_COVER, type SspmV1Document } from "./document.ts";
import { type MakeNote, parseNote } from "./parse-note.ts";

/** Reads on from the reserved bytes, and leaves `file` after the last note. */
export function parseV1<Note>(file: ByteReader, makeNote: MakeNote<Note>): SspmV1Document<Note> {
  const id = parseLine(file);
  const mapName = parseLine(file);
  const creator = parseLine(file);
  file.skip(4); // The time of the last note.
  const { limits, warnings } = file.source;
  const countPlace = file.where;
  const stated = file.u32();
  checkLimit("notes", stated, limits, countPlace);
  const difficulty = file.u8();

  const map: SspmV1Document<Note> = { version: 1, id, mapName, creator, difficulty, notes: [] };
  const coverType = parseMediaType(file, "a cover type of 0, 1 or 2", FILE_COVER);
  if (coverType === FILE_COVER) map.cover = parseBuffer(file);
  if (coverType === RAW_COVER) {
    const layout = { height: file.u16(), width: file.u16(), mipmaps: file.u8(), format: file.u8() };
    map.rawCover = { ...layout, pixels: parseBuffer(file) };
  }
  if (parseMediaType(file, "an audio type of 0 or 1", 1)) map.audio = parseBuffer(file);

  const count = countNotes(file, stated);
  if (count !== stated) {
    checkLimit("notes", count, limits, file.where);
    warnings.add("wrong-count", `Expected ${stated} notes, got ${count}`, countPlace);
  }
  for (let left = count; left > 0; left--) {
    const note = parseNote(file, file.u32(), makeNote);
    if (note) map.notes.push(note);
  }
  return map;
}

/** Indexed by the position flag, which follows the time. */
const NOTE_SIZES = [7, 13];

/** SSpy counts a chord once. Notes past the count are taken when it is the number of their times. */
function countNotes({ source: { bytes, view }, at, end }: ByteReader, stated: number): number {
  let notes = 0;
  let times = 0;
  for (let previous = -1; ; notes++) {
    const size = NOTE_SIZES[bytes[at + 4] as number];
    if (!size || at + size > end) break;
    const ms = view.getUint32(at, true);
    if (ms !== previous && ++times > stated) break;
    previous = ms;
    at += size;
  }
  return times >= stated ? notes : stated;
}

function parseLine(file: ByteReader): string {
  const end = file.source.bytes.indexOf(NEWLINE, file.at);
  const line = file.text((end < 0 ? file.end : end) - file.at);
  file.skip(1);
  return line;
}

function parseMediaType(file: ByteReader, expected: string, highest: number): number {
  const type = file.u8();
  if (type > highest) throw unexpected(expected, type, `byte ${file.at - 1}`);
  return type;
}

const parseBuffer = (file: ByteReader) => file.bytes(Number(file.u64()));
