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
const LAST_PAGE = 4;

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

function pageAt(file: Uint8Array, at: number): Page {
  const segments = file[at + HEADER_BYTES - 1] ?? 0;
  const lacing = file.subarray(at + HEADER_BYTES, at + HEADER_BYTES + segments);
  const end = lacing.reduce((total, size) => total + size, at + HEADER_BYTES + segments);
  if (end > file.length) throw cutShort();
  return { bytes: file.subarray(at, end), lacing };
}

/**
 * Reads the stream whose first page holds `mark`. The decoders skip a broken page in silence, which
 * would put all that follows out of time, so every page is checked here.
 */
export function readOgg(file: Uint8Array, mark: string): Ogg {
  const table = checksumTable();
  const ogg: Ogg = { pages: [], samples: 0 };
  let serial: number | undefined;
  let hasEnded = false;
  for (let at = 0; at < file.length; ) {
    if (textAt(file, at, 4) !== "OggS") {
      // Taggers leave things after the last page.
      if (hasEnded || textAt(file, at, 3) === "TAG") break;
      throw damaged(`no Ogg page starts at byte ${at}`);
    }
    const page = pageAt(file, at);
    const view = viewOf(page.bytes);
    if (checksumOf(page.bytes, table) !== view.getInt32(CHECKSUM_AT, true)) {
      throw damaged(`the Ogg page at byte ${at} fails its checksum`);
    }
    at += page.bytes.length;

    if (textAt(page.bytes, HEADER_BYTES + page.lacing.length, mark.length) === mark) {
      if (hasEnded) throw new ChartError("wrong-format", "The audio is several Ogg files in a row");
      serial ??= view.getInt32(14, true);
    }
    if (view.getInt32(14, true) !== serial) continue;
    ogg.pages.push(page);
    ogg.samples = Math.max(ogg.samples, Number(view.getBigInt64(6, true)));
    if (view.getUint8(5) & LAST_PAGE) hasEnded = true;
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
