import { ChartError, type Song } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  Diagnostics,
  type EditMapping,
  editMapping,
  encodeText,
  type Probe,
  type ReaderOptions,
  type SongEdit,
  unexpected,
} from "@rhythmkit/chart/format";
import { ByteReader } from "../byte-reader.ts";
import { NEWLINE, type SspmDocument, type SspmV2Document } from "../document.ts";
import { holdsForeignTimes, movedTempoField, moveMs } from "../edited-extra.ts";
import { hashMarkers } from "../hash.ts";
import { joinMapName } from "../names.ts";
import { open, parseOpened } from "../parse.ts";
import { readSspm } from "../read.ts";
import { applySplices, type ByteSplice, splice } from "./byte-splices.ts";
import { moveMarkers } from "./rewrite-markers.ts";

type Source = ByteReader["source"];

/** Offsets in the headers. */
const V1 = { names: 0x08 };
const V2 = { hash: 0x0a, lastMs: 0x1e, names: 0x80 };

const NUMBER_BYTES = { u8: 1, u16: 2, u32: 4, f32: 4, f64: 8 };

/**
 * Changes an `.sspm` where its values lie. Whatever its writer did differently stays: the order of
 * notes, wrong counts and pointers, a blank hash, a trailer.
 */
export function rewriteSspm(file: Probe, edit: SongEdit, options: ReaderOptions): Uint8Array {
  const { song } = readSspm(file.bytes(), { ...options, fileName: file.path });
  const edited = applyEdit(song, edit);
  const mapping = editMapping(edited);
  const { map, source, isHashed } = parse(new Uint8Array(file.bytes()), options);

  const notesEnd = source.bytes.length - (map.trailer?.length ?? 0);
  const splices = [
    ...moveMarkers(source, notesEnd, mapping),
    ...headerSplices(source, map, newNames(map, song, edited), mapping),
    ...(map.version === 2 ? tempoSplices(source, map, mapping) : []),
    ...audioSplices(source, map, edit.audio?.get(song.audio ?? "")),
  ];
  const bytes = applySplices(source.bytes, splices, source.layout);
  if (isHashed) {
    const { blocks } = parse(bytes, options).source.layout;
    const [definitions, markers] = blocks.slice(3).map(({ at, end }) => bytes.subarray(at, end));
    bytes.set(hashMarkers(definitions as Uint8Array, markers as Uint8Array), V2.hash);
  }
  return bytes;
}

function parse(bytes: Uint8Array, options: ReaderOptions) {
  const warnings = new Diagnostics();
  const file = open(bytes, options, warnings);
  const map = parseOpened(file, () => undefined);
  const isHashed = map.version === 2 && !warnings.list().some(({ code }) => code === "wrong-hash");
  return { map, source: file.source, isHashed };
}

/** The file's first three texts, each undefined if it stays. Version 1 has its creator third. */
function newNames(map: SspmDocument<unknown>, song: Song, edited: Song): (string | undefined)[] {
  const id = edited.id === song.id ? undefined : edited.id;
  if (edited.title === song.title && edited.artist === song.artist)
    return [id, undefined, undefined];
  const mapName = joinMapName(edited);
  if (map.version === 1) return [id, mapName, undefined];
  return [id, mapName, map.songName === song.title && song.artist ? edited.title : mapName];
}

/** The names, and the time of the last marker. */
function headerSplices(
  source: Source,
  { version }: SspmDocument<unknown>,
  names: (string | undefined)[],
  mapping: EditMapping,
): ByteSplice[] {
  const header = new ByteReader(
    source,
    "the file",
    (version === 1 ? V1 : V2).names,
    source.bytes.length,
  );
  const splices = names.flatMap((name) => {
    const { at } = header;
    header.skip(version === 1 ? source.bytes.indexOf(NEWLINE, at) + 1 - at : header.u16());
    if (name === undefined) return [];
    if (version === 2) return splice(at, (out) => out.text(name, "a name"), header.at);
    if (name.includes("\n")) throw unexpected("one line of text", name);
    return { at, end: header.at, bytes: encodeText(`${name}\n`) };
  });
  const at = version === 1 ? header.at : V2.lastMs;
  const lastMs = source.view.getUint32(at, true);
  if (lastMs > 0) splices.push(splice(at, (out) => out.u32(Math.max(moveMs(lastMs, mapping), 0))));
  return splices;
}

function tempoSplices({ layout }: Source, map: SspmV2Document<unknown>, mapping: EditMapping) {
  if (mapping.movesTimes && map.customData.some(holdsForeignTimes)) {
    throw new ChartError("invalid-value", "The timing points in rhm_extra_json cannot be moved");
  }
  return map.customData.flatMap((field, index) => {
    const value = movedTempoField(field, mapping);
    if (value === undefined) return [];
    const type = field.type as keyof typeof NUMBER_BYTES;
    const at = (layout.fieldEnds[index] as number) - NUMBER_BYTES[type];
    return splice(at, (out) => out[type](value));
  });
}

function audioSplices(
  source: Source,
  map: SspmDocument<unknown>,
  bytes?: Uint8Array,
): ByteSplice[] {
  if (!bytes || !map.audio) return [];
  const at = map.audio.byteOffset - source.bytes.byteOffset;
  const audio = { at, end: at + map.audio.length, bytes };
  return map.version === 2 ? [audio] : [splice(at - 8, (out) => out.u64(bytes.length)), audio];
}
