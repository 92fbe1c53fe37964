import { encodeText, unexpected } from "@rhythmkit/chart/format";
import { ByteWriter, joinBytes } from "./byte-writer.ts";
import {
  FILE_COVER,
  NEWLINE,
  NOTE_DEFINITION,
  RAW_COVER,
  SIGNATURE,
  type SspmDocument,
  type SspmMarkerList,
  type SspmNote,
  type SspmV1Document,
  type SspmV2Document,
} from "./document.ts";
import { hashMarkers } from "./hash.ts";
import { serializePosition, serializeType, serializeValue } from "./serialize-values.ts";

const V2_HEADER_LENGTH = 0x80;
const TIME = "a time in milliseconds";

/**
 * Writes a document as it stands, in the standard layout and with true counts, pointers and hash.
 * @throws ChartError for a value that does not fit its place in the file.
 */
export function serializeSspm(document: SspmDocument): Uint8Array<ArrayBuffer> {
  const head = new ByteWriter();
  head.bytes(encodeText(SIGNATURE));
  head.u16(document.version);
  return document.version === 1 ? serializeV1(head, document) : serializeV2(head, document);
}

const lastMs = (items: { ms: number }[]) => items.reduce((last, { ms }) => Math.max(last, ms), 0);

function serializeNotePosition(out: ByteWriter, note: SspmNote): void {
  const largest = Math.max(Math.abs(note.x), Math.abs(note.y));
  if (!Number.isFinite(Math.fround(largest))) {
    throw unexpected("a position that fits a 32-bit float", largest, `the note at ${note.ms} ms`);
  }
  serializePosition(out, note);
}

function serializeV1(head: ByteWriter, map: SspmV1Document): Uint8Array<ArrayBuffer> {
  const { cover, rawCover, audio, notes } = map;
  head.u16(0);
  for (const key of ["id", "mapName", "creator"] as const) {
    if (map[key].includes("\n")) throw unexpected("one line of text", map[key], key);
    head.bytes(encodeText(map[key]));
    head.u8(NEWLINE);
  }
  head.u32(lastMs(notes), TIME);
  head.u32(notes.length);
  head.u8(map.difficulty, "the difficulty");

  if (cover) {
    head.u8(FILE_COVER);
    head.sized("u64", cover, "the cover");
  } else if (rawCover) {
    head.u8(RAW_COVER);
    head.u16(rawCover.height);
    head.u16(rawCover.width);
    head.u8(rawCover.mipmaps);
    head.u8(rawCover.format);
    head.sized("u64", rawCover.pixels, "the cover");
  } else {
    head.u8(0);
  }
  head.u8(audio ? 1 : 0);
  if (audio) head.u64(audio.length);

  const body = new ByteWriter();
  for (const note of notes) {
    body.u32(note.ms, TIME);
    serializeNotePosition(body, note);
  }
  return joinBytes([head.finish(), audio, body.finish(), map.trailer]);
}

function serializeV2(head: ByteWriter, map: SspmV2Document): Uint8Array<ArrayBuffer> {
  const { audio, cover, notes, markerLists } = map;
  const others = markerLists
    .flatMap(({ types, markers }, i) => markers.map((each) => ({ ...each, types, index: i + 1 })))
    .sort((a, b) => a.ms - b.ms);
  const names = serializeNames(map);
  const definitions = serializeDefinitions(markerLists);
  const markers = serializeMarkers(notes, others);

  head.u32(0);
  head.bytes(hashMarkers(definitions, markers));
  head.u32(Math.max(lastMs(notes), lastMs(others)));
  head.u32(notes.length);
  head.u32(notes.length + others.length);
  head.u8(map.difficulty, "the difficulty");
  head.u16(map.rating, "the rating");
  for (const flag of [audio?.length, cover?.length, map.needsMods]) head.u8(flag ? 1 : 0);

  const blocks = [serializeCustomData(map), audio, cover, definitions, markers];
  let offset = V2_HEADER_LENGTH + names.length;
  for (const block of blocks) {
    head.u64(block ? offset : 0);
    head.u64(block?.length ?? 0);
    offset += block?.length ?? 0;
  }
  return joinBytes([head.finish(), names, ...blocks, map.trailer]);
}

function serializeNames({
  id,
  mapName,
  songName,
  mappers,
}: SspmV2Document): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter();
  out.text(id, "the id");
  out.text(mapName, "the map name");
  out.text(songName, "the song name");
  out.u16(mappers.length, "the number of mappers");
  for (const mapper of mappers) out.text(mapper, "a mapper's name");
  return out.finish();
}

function serializeCustomData({
  customData,
  unreadCustomData,
}: SspmV2Document): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter();
  out.u16(customData.length + (unreadCustomData?.count ?? 0), "the number of custom fields");
  for (const field of customData) {
    out.text(field.key, "a custom key");
    serializeType(out, field.type);
    serializeValue(out, field, field.type);
  }
  if (unreadCustomData) out.bytes(unreadCustomData.bytes);
  return out.finish();
}

function serializeDefinitions(markerLists: SspmMarkerList[]): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter();
  out.u8(markerLists.length + 1, "the number of marker definitions");
  const note: SspmMarkerList = { name: NOTE_DEFINITION, types: ["position"], markers: [] };
  for (const { name, types } of [note, ...markerLists]) {
    out.text(name, "a marker's name");
    out.u8(types.length, "the number of values in a marker");
    for (const type of types) serializeType(out, type);
    out.u8(0);
  }
  return out.finish();
}

type Marker = SspmMarkerList["markers"][number] & Pick<SspmMarkerList, "types"> & { index: number };

/** Notes keep their order, and each other marker goes before the first note that is later. */
function serializeMarkers(notes: SspmNote[], others: Marker[]): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter();
  let next = 0;
  const writeOthersBefore = (ms: number) => {
    for (; next < others.length; next++) {
      const marker = others[next] as Marker;
      if (marker.ms >= ms) return;
      out.u32(marker.ms, TIME);
      out.u8(marker.index);
      for (const [i, type] of marker.types.entries()) serializeValue(out, marker.values[i], type);
    }
  };
  for (const note of notes) {
    writeOthersBefore(note.ms);
    out.u32(note.ms, TIME);
    out.u8(0);
    serializeNotePosition(out, note);
  }
  writeOthersBefore(Infinity);
  return out.finish();
}
