import { ChartError } from "@rhythmkit/chart";
import type { EditMapping } from "@rhythmkit/chart/format";
import { ByteReader } from "../byte-reader.ts";
import { NOTE_DEFINITION, type SspmType } from "../document.ts";
import { moveMs } from "../edited-extra.ts";
import { parseDefinitions } from "../parse-markers.ts";
import { parseIsQuantum, parseValue } from "../parse-values.ts";
import { shortenFloat } from "../tempo-fields.ts";
import { type ByteSplice, splice } from "./byte-splices.ts";

/**
 * Moves the notes and other markers of a parsed file, in its own bytes.
 * @returns The positions that no longer fit where they were.
 */
export function moveMarkers(source: ByteReader["source"], notesEnd: number, mapping: EditMapping) {
  const { layout, view } = source;
  const [, , , block, markers] = layout.blocks;
  const definitions = block && parseDefinitions(new ByteReader(source, "", block.at, block.end));
  const reader = new ByteReader(source, "the markers", layout.notes, markers?.end ?? notesEnd);
  const widened: ByteSplice[] = [];
  while (reader.left > 0) {
    const { at } = reader;
    view.setUint32(at, checkedMs(reader.u32(), mapping), true);
    const definition = definitions?.[reader.u8()];
    const isNote = !definition || definition.name === NOTE_DEFINITION;
    const types: SspmType[] = definition?.types ?? ["position"];
    for (const type of types) {
      if (type === "position") widened.push(...movePosition(reader, isNote, mapping));
      else parseValue(reader, type);
    }
  }
  return widened;
}

function checkedMs(ms: number, mapping: EditMapping): number {
  const moved = moveMs(ms, mapping);
  if (moved >= 0 && moved < 2 ** 32) return moved;
  const message = `.sspm has no place for a time outside the audio, and ${ms} ms would become ${moved} ms`;
  throw new ChartError("invalid-value", message);
}

function movePosition(reader: ByteReader, isNote: boolean, mapping: EditMapping): ByteSplice[] {
  const { view } = reader.source;
  if (parseIsQuantum(reader)) {
    const at = reader.skip(8);
    const { x, y } = mapping.position(decimalAt(view, at), decimalAt(view, at + 4));
    if (mapping.mirroredLeftRight) view.setFloat32(at, x, true);
    if (mapping.mirroredUpDown) view.setFloat32(at + 4, y, true);
    return [];
  }
  const at = reader.skip(2);
  const cellAt = (offset: number) => (isNote ? view.getInt8(offset) : view.getUint8(offset));
  const { x, y } = mapping.position(cellAt(at), cellAt(at + 1));
  if (x === cellAt(at) && y === cellAt(at + 1)) return [];
  if (Math.min(x, y) >= 0 && Math.max(x, y) < 128) {
    view.setUint8(at, x);
    view.setUint8(at + 1, y);
    return [];
  }
  const quantum = splice(
    at - 1,
    (out) => {
      out.u8(1);
      out.f32(x);
      out.f32(y);
    },
    at + 2,
  );
  return [quantum];
}

/** The decimal that a float stands for, so that mirroring twice gives the same float. */
function decimalAt(view: DataView, at: number): number {
  const float = view.getFloat32(at, true);
  const candidates = [Number(float.toFixed(6)), shortenFloat(float)];
  return candidates.find((decimal) => Math.fround(decimal) === float) ?? float;
}
