import { encodeText, isJsonObject, unexpected } from "@rhythmkit/chart/format";
import type { AnyFnfDocument } from "./document.ts";

/**
 * Writes a document as compact UTF-8 JSON. Nothing follows the last brace, as Psych demands.
 * @throws ChartError for anything that is not a document, such as a song.
 */
export function serializeFnf(document: AnyFnfDocument): Uint8Array<ArrayBuffer> {
  if (!isJsonObject(document) || !("layout" in document)) {
    throw unexpected("a document from parseFnf", document, undefined, "invalid-input");
  }
  if (document.layout === "v-slice" || document.layout === "codename") {
    return encodeText(JSON.stringify(document.chart));
  }
  const { song, wrapper } = document;
  return encodeText(JSON.stringify(wrapper ? { ...wrapper, song } : song));
}
