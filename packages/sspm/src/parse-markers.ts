import { checkLimit, unexpected } from "@rhythmkit/chart/format";
import type { ByteReader } from "./byte-reader.ts";
import { NOTE_DEFINITION, type SspmMarkerList, type SspmType } from "./document.ts";
import { type MakeNote, parseNote } from "./parse-note.ts";
import { parseType, parseValue, reserveValues } from "./parse-values.ts";

/** Reads the definitions as lists that are still empty, the one for notes included. */
export function parseDefinitions(block: ByteReader): SspmMarkerList[] {
  return Array.from({ length: block.u8() }, () => {
    const name = block.text();
    const types = Array.from({ length: block.u8() }, () => parseType(block));
    const isValid =
      name === NOTE_DEFINITION ? types.join() === "position" : types.every(fitsMarker);
    if (!isValid) throw unexpected("the data types of a marker", types.join(), block.where);
    block.skip(1);
    return { name, types, markers: [] };
  });
}

const fitsMarker = (type: SspmType) => type !== "none" && type !== "array";

/** Walks the block by its length, since some writers miscount. Other markers go into their lists. */
export function parseMarkers<Note>(
  block: ByteReader,
  definitions: SspmMarkerList[],
  makeNote: MakeNote<Note>,
): Note[] {
  const notes: Note[] = [];
  const isNote = definitions.map(({ name }) => name === NOTE_DEFINITION);
  const { view, limits } = block.source;
  while (block.at < block.end) {
    const start = block.skip(5);
    const ms = view.getUint32(start, true);
    const index = view.getUint8(start + 4);
    const definition = definitions[index];
    if (!definition) {
      const expected = `a marker type below ${definitions.length}`;
      throw unexpected(expected, index, `byte ${start + 4}`);
    }
    if (isNote[index]) {
      const count = notes.length + 1;
      if (count > limits.notes) checkLimit("notes", count, limits, block.where);
      const note = parseNote(block, ms, makeNote);
      if (note) notes.push(note);
    } else {
      const { types, markers } = definition;
      reserveValues(block, 1 + types.length);
      markers.push({ ms, values: types.map((type) => parseValue(block, type)) });
    }
  }
  return notes;
}
