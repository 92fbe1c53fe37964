import { encodeText, unexpected } from "@rhythmkit/chart/format";
import { ByteWriter } from "./byte-writer.ts";
import { MAX_ARRAY_DEPTH, type SspmType, type SspmValue, TYPES } from "./document.ts";

const isCell = (coordinate: number) => coordinate === 0 || coordinate === 1 || coordinate === 2;

export function serializePosition(out: ByteWriter, { x, y }: { x: number; y: number }): void {
  const isQuantum = !(isCell(x) && isCell(y));
  out.u8(Number(isQuantum));
  out[isQuantum ? "f32" : "u8"](x);
  out[isQuantum ? "f32" : "u8"](y);
}

export function serializeType(out: ByteWriter, type: SspmType): void {
  if (!TYPES.includes(type)) throw unexpected("an .sspm data type", type);
  out.u8(TYPES.indexOf(type));
}

/** Writes a value without its type byte, where one of the given type is due. */
export function serializeValue(
  out: ByteWriter,
  item: SspmValue | undefined,
  type: SspmType,
  depth = 0,
): void {
  if (item?.type !== type) throw unexpected(`a value of type ${type}`, item?.type);
  switch (item.type) {
    case "none":
      break;
    case "position":
      serializePosition(out, item);
      break;
    case "u64":
      out.u64(item.value);
      break;
    case "bytes":
    case "long-bytes":
      out.sized(item.type === "bytes" ? "u16" : "u32", item.value, "a value");
      break;
    case "text":
    case "long-text":
      out.sized(item.type === "text" ? "u16" : "u32", encodeText(item.value), "a text");
      break;
    case "array":
      serializeArray(out, item.of, item.items, depth + 1);
      break;
    default:
      out[item.type](item.value);
  }
}

function serializeArray(out: ByteWriter, of: SspmType, items: SspmValue[], depth: number): void {
  if (depth > MAX_ARRAY_DEPTH) {
    throw unexpected(`arrays nested at most ${MAX_ARRAY_DEPTH} deep`, depth);
  }
  const rest = new ByteWriter();
  rest.u16(items.length, "the length of an array");
  for (const item of items) serializeValue(rest, item, of, depth);
  serializeType(out, of);
  out.sized("u32", rest.finish(), "an array");
}
