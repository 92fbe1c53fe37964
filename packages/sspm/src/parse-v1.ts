import { checkLimit } from "@rhythmkit/chart/format";
import type { ByteReader } from "./byte-reader.ts";
import { FILE_COVER, NEWLINE, RAW_COVER, type SspmV1Document } from "./document.ts";
import { type MakeNote, parseNote } from "./parse-note.ts";

/** Reads on from the reserved bytes, and leaves `file` after the last note. */
export function parseV1<Note>(file: ByteReader, makeNote: MakeNote<Note>): SspmV1Document<Note> {
  const id = parseLine(file);
  const mapName = parseLine(file);
  const creator = parseLine(file);
  const lastMs = file.u32();
  const { limits, warnings } = file.source;
  const stated = file.u32();
  checkLimit("notes", stated, limits, file.where);
  const difficulty = file.u8();

  const map: SspmV1Document<Note> = { version: 1, id, mapName, creator, difficulty, notes: [] };
  const coverType = file.choice("a cover type", FILE_COVER);
  if (coverType === FILE_COVER) map.cover = parseBuffer(file);
  if (coverType === RAW_COVER) {
    const layout = { height: file.u16(), width: file.u16(), mipmaps: file.u8(), format: file.u8() };
    map.rawCover = { ...layout, pixels: parseBuffer(file) };
  }
  if (file.choice("an audio type", 1)) map.audio = parseBuffer(file);

  file.source.layout.notes = file.at;
  // SSpy counts a chord as one note.
  for (let count = 0; count < stated || isAtNote(file, lastMs); count++) {
    if (count >= stated) {
      checkLimit("notes", count + 1, limits, file.where);
      warnings.add("wrong-count", `Expected ${stated} notes, got more`, file.where);
    }
    const note = parseNote(file, file.u32(), makeNote);
    if (note) map.notes.push(note);
  }
  return map;
}

/** Tells a whole note within the map's time from padding or an editor's trailer. */
function isAtNote({ source: { bytes, view }, at, left }: ByteReader, lastMs: number): boolean {
  const flag = bytes[at + 4] as number;
  const isWhole = flag <= 1 && left >= (flag ? 13 : 7);
  const ms = isWhole ? view.getUint32(at, true) : 0;
  return ms > 0 && ms <= lastMs;
}

function parseLine(file: ByteReader): string {
  const end = file.source.bytes.indexOf(NEWLINE, file.at);
  const line = file.text((end < 0 ? file.end : end) - file.at);
  file.skip(1);
  return line;
}

const parseBuffer = (file: ByteReader) => file.bytes(Number(file.u64()));
