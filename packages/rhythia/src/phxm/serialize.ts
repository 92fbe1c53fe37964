import type { WriteOptions } from "@rhythmkit/chart";
import { encodeText } from "@rhythmkit/chart/format";
import { writeZip } from "@rhythmkit/zip";
import { METADATA_FILE, OBJECTS_FILE, type PhxmDocument } from "./document.ts";
import { serializeObjects } from "./objects.ts";

/**
 * Zips a document as a `.phxm`.
 * @throws ChartError for a note that the file cannot store.
 */
export function serializePhxm(
  document: PhxmDocument,
  options: Pick<WriteOptions, "limits"> = {},
): Uint8Array<ArrayBuffer> {
  const files = new Map<string, Uint8Array>([
    [METADATA_FILE, encodeText(JSON.stringify(document.metadata, null, "\t"))],
    [OBJECTS_FILE, serializeObjects(document)],
    ...document.files,
  ]);
  return writeZip(files, options);
}
