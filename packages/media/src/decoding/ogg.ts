import { ChartError } from "@rhythmkit/chart";
import { joinBytes, textAt, viewOf } from "../bytes.ts";
import { cutShort, damaged } from "./stream.ts";

interface Page {
  bytes: Uint8Array;
  /** The sizes of its segments. One under 255 ends a packet. */
  lacing: Uint8Array;
}

/** The pages of an Ogg file's sound. */
export interface Ogg {
  pages: Page[];
  /** The number of samples that the last page counts up to. */
  samples: number;
}

const HEADER_BYTES = 27;
const CHECKSUM_AT = 22;
const FIRST_PAGE = 2;

const checksumTable = () =>
  new Int32Array(256).map((_, byte) => {
    let value = byte << 24;
    for (let bit = 0; bit < 8; bit++) value = value < 0 ? (value << 1) ^ 0x04c11db7 : value << 1;
    return value;
  });

function checksumOf(page: Uint8Array, table: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < page.length; at++) {
    const byte = at >= CHECKSUM_AT && at < CHECKSUM_AT + 4 ? 0 : (page[at] as number);
    sum = (sum << 8) ^ (table[(sum >>> 24) ^ byte] as number);
  }
  return sum;
}

/** Every page, past whatever taggers have left between and after them. */
function* pagesOf(file: Uint8Array): Generator<Page> {
  const table = checksumTable();
  for (let at = 0; at < file.length; ) {
    if (file[at] !== 0x4f || textAt(file, at, 5) !== "OggS\0") {
      at++;
      continue;
    }
    const segments = file[at + HEADER_BYTES - 1] ?? 0;
    const lacing = file.subarray(at + HEADER_BYTES, at + HEADER_BYTES + segments);
    const end = lacing.reduce((total, size) => total + size, at + HEADER_BYTES + segments);
    if (end > file.length) throw cutShort();
    const bytes = file.subarray(at, end);
    if (checksumOf(bytes, table) !== viewOf(bytes).getInt32(CHECKSUM_AT, true)) {
      throw damaged(`the Ogg page at byte ${at} fails its checksum`);
    }
    yield { bytes, lacing };
    at = end;
  }
}

/**
 * Reads the stream whose first page holds `mark`. The decoders skip a broken or missing page in
 * silence, which would put all that follows out of time, so every page is checked here.
 */
export function readOgg(file: Uint8Array, mark: string): Ogg {
  const ogg: Ogg = { pages: [], samples: 0 };
  let serial: number | undefined;
  let lastNumber = 0;
  for (const page of pagesOf(file)) {
    const view = viewOf(page.bytes);
    const isFirst = view.getUint8(5) & FIRST_PAGE;
    if (isFirst && ogg.samples > 0) {
      throw new ChartError("wrong-format", "The audio is several Ogg files in a row");
    }
    if (isFirst && textAt(page.bytes, HEADER_BYTES + page.lacing.length, mark.length) === mark) {
      serial ??= view.getInt32(14, true);
    }
    if (view.getInt32(14, true) !== serial) continue;

    const number = view.getUint32(18, true);
    // A recorded stream jumps once, between its headers and its sound.
    if (ogg.samples > 0 && number > lastNumber + 1) throw damaged("part of its sound is missing");
    lastNumber = number;
    ogg.pages.push(page);
    ogg.samples = Math.max(ogg.samples, Number(view.getBigInt64(6, true)));
  }
  if (ogg.pages.length < 2) throw cutShort();
  return ogg;
}

export function* packetsOf({ pages }: Ogg): Generator<Uint8Array> {
  let segments: Uint8Array[] = [];
  for (const { bytes, lacing } of pages) {
    let at = HEADER_BYTES + lacing.length;
    for (const size of lacing) {
      segments.push(bytes.subarray(at, at + size));
      at += size;
      if (size === 255) continue;
      yield joinBytes(segments);
      segments = [];
    }
  }
}
