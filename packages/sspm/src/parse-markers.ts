import { unexpected } from "@rhythmkit/chart";
import type { ByteReader } from "./byte-reader.ts";
import { NOTE_DEFINITION, type SspmMarkerList, type SspmType } from "./document.ts";
import { type MakeNote, parseNote } from "./parse-note.ts";
import { parseType, parseValue, reserveValues } from "./parse-values.ts";

/** Reads the definitions as lists that are still empty, the one for notes included. */
export function parseDefinitions(block: ByteReader): SspmMarkerList[] {
  return Array.from({ length: block.u8() }, () => {
    const name = block.text();
    const types = Array.from({ length: block.u8() }, () => parseMarkerType(block));
    if (name === NOTE_DEFINITION && types[0] !== "position") {
      throw unexpected(`${NOTE_DEFINITION} to start with a position`, types[0], block.where);
    }
    block.skip(1);
    return { name, types, markers: [] };
  });
}

function parseMarkerType(block: ByteReader): SspmType {
  const { where } = block;
  const type = parseType(block);
  if (type !== "none" && type !== "array") return type;
  throw unexpected("a data type that a marker can hold", type, where);
}

/** Walks the block by its length, since some writers miscount. Other markers go into their lists. */
export function parseMarkers<Note>(
  block: ByteReader,
  definitions: SspmMarkerList[],
  makeNote: MakeNote<Note>,
): Note[] {
  const notes: Note[] = [];
  const isNote = definitions.map(({ name }) => name === NOTE_DEFINITION);
  const { view, warnings } = block.source;
  while (block.at < block.end) {
    const start = block.skip(5);
    const ms = view.getUint32(start, true);
    const index = view.getUint8(start + 4);
    const definition = definitions[index];
    if (!definition) {
      const expected = `a marker definition index below ${definitions.length}`;
      throw unexpected(expected, index, `byte ${start + 4}`);
    }
    if (!isNote[index]) {
      reserveValues(block, 1 + definition.types.length);
      definition.markers.push({ ms, values: parseValues(block, definition.types) });
      continue;
    }
    parseNote(block, ms, notes, makeNote);
    if (definition.types.length > 1) {
      warnings.add("note-values", "Values after a note's position were skipped", block.where);
      parseValues(block, definition.types.slice(1));
    }
  }
  return notes;
}

function parseValues(block: ByteReader, types: SspmType[]) {
  return types.map((type) => parseValue(block, type));
}
