import { encodeText } from "@rhythmkit/chart/format";
import type { FnfDocument } from "./document.ts";

/** Writes a document as compact UTF-8 JSON. Nothing follows the last brace, as Psych demands. */
export function serializeFnf(document: FnfDocument): Uint8Array<ArrayBuffer> {
  if (document.layout === "v-slice") return encodeText(JSON.stringify(document.chart));
  const { song, wrapper } = document;
  return encodeText(JSON.stringify(wrapper ? { ...wrapper, song } : song));
}
