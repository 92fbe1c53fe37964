import { checkLimit, type Diagnostics } from "@rhythmkit/chart/format";
import { attempt, ByteReader } from "./byte-reader.ts";
import { HASH_LENGTH, NOTE_DEFINITION, type SspmV2Document } from "./document.ts";
import { hashMarkers } from "./hash.ts";
import { parseCustomData } from "./parse-custom-data.ts";
import { parseDefinitions, parseMarkers } from "./parse-markers.ts";
import type { MakeNote } from "./parse-note.ts";

type Blocks = Record<"custom" | "audio" | "cover" | "definitions" | "markers", ByteReader>;

/** Reads on from the reserved bytes, and leaves `file` after the last block. */
export function parseV2<Note>(file: ByteReader, makeNote: MakeNote<Note>): SspmV2Document<Note> {
  const { layout, limits, warnings } = file.source;
  const hash = file.bytes(HASH_LENGTH);
  file.skip(4); // The time of the last marker.
  const noteCount = file.u32();
  checkLimit("notes", noteCount, limits, "byte 34");
  const markerCount = file.u32();
  const difficulty = file.u8();
  const rating = file.u16();
  const hasAudio = file.u8() > 0;
  const hasCover = file.u8() > 0;
  const needsMods = file.u8() > 0;
  const stated: Blocks = {
    custom: parsePointer(file, "the custom data"),
    audio: parsePointer(file, "the audio", hasAudio),
    cover: parsePointer(file, "the cover", hasCover),
    definitions: parsePointer(file, "the marker definitions"),
    markers: parsePointer(file, "the markers"),
  };
  const id = file.text();
  const mapName = file.text();
  const songName = file.text();
  const mappers = Array.from({ length: file.u16() }, () => file.text());

  const blocks = locateBlocks(stated, file);
  layout.blocks = Object.values(blocks).map(({ at, end }) => ({ at, end }));
  layout.notes = blocks.markers.at;
  file.skip(Math.max(endOf(blocks) - file.at, 0));
  checkHash(hash, blocks, warnings);
  const definitions = parseDefinitions(blocks.definitions);
  const notes = parseMarkers(blocks.markers, definitions, makeNote);
  const markerLists = definitions.filter(({ name }) => name !== NOTE_DEFINITION);

  const found = markerLists.reduce((sum, { markers }) => sum + markers.length, notes.length);
  if (noteCount !== notes.length || markerCount !== found) {
    const message = `Expected ${noteCount} notes in ${markerCount} markers, got ${notes.length} in ${found}`;
    warnings.add("wrong-count", message, "byte 34");
  }
  return {
    version: 2,
    id,
    mapName,
    songName,
    mappers,
    difficulty,
    rating,
    needsMods,
    ...parseCustomData(blocks.custom),
    ...(blocks.audio.left > 0 && { audio: contents(blocks.audio) }),
    ...(blocks.cover.left > 0 && { cover: contents(blocks.cover) }),
    markerLists,
    notes,
  };
}

const contents = ({ source, at, end }: ByteReader) => source.bytes.subarray(at, end);

function parsePointer(file: ByteReader, name: string, isPresent = true): ByteReader {
  const offset = Number(file.u64());
  const length = Number(file.u64());
  const [at, end] = isPresent && length > 0 ? [offset, offset + length] : [0, 0];
  return new ByteReader(file.source, name, at, end);
}

/** Follows the pointers if they work, and otherwise takes the blocks to follow each other. */
function locateBlocks(stated: Blocks, file: ByteReader): Blocks {
  const works = (blocks: Blocks) => endOf(blocks) <= file.end && definesNotes(blocks.definitions);
  if (works(stated)) return stated;

  let { at } = file;
  const contiguous = { ...stated };
  for (const [key, { source, name, left }] of Object.entries(stated)) {
    contiguous[key as keyof Blocks] = new ByteReader(source, name, at, at + left);
    at += left;
  }
  if (!works(contiguous)) return stated;
  file.source.warnings.add("wrong-pointers", "Wrong block pointers were repaired", "byte 48");
  return contiguous;
}

const endOf = (blocks: Blocks) => Math.max(...Object.values(blocks).map(({ end }) => end));

function definesNotes(block: ByteReader): boolean {
  const definitions = attempt(() => parseDefinitions(block.trial())) ?? [];
  return definitions.some((definition) => definition.name === NOTE_DEFINITION);
}

function checkHash(stored: Uint8Array, blocks: Blocks, warnings: Diagnostics): void {
  // Two writers leave the hash blank, which takes no hashing to tell.
  const isBlank = stored.every((byte) => byte === 0);
  if (!isBlank) {
    const actual = hashMarkers(contents(blocks.definitions), contents(blocks.markers));
    if (actual.every((byte, index) => byte === stored[index])) return;
  }
  const message = `The SHA-1 of the markers is ${isBlank ? "blank" : "wrong"}`;
  warnings.add("wrong-hash", message, "byte 10");
}
