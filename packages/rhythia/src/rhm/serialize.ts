import type { WriteOptions } from "@rhythmkit/chart";
import { encodeText } from "@rhythmkit/chart/format";
import { writeZip } from "@rhythmkit/zip";
import { MAP_FILE, type RhmDocument } from "./document.ts";

/** Zips a document as an `.rhm`. */
export function serializeRhm(
  { map, files }: RhmDocument,
  options: Pick<WriteOptions, "limits"> = {},
): Uint8Array<ArrayBuffer> {
  return writeZip(new Map([[MAP_FILE, encodeText(JSON.stringify(map))], ...files]), options);
}
