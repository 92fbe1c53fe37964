import { encodeText, unexpected } from "@rhythmkit/chart/format";
import type { SspmNote } from "../document.ts";
import type { SoundSpaceTextDocument } from "./document.ts";

/**
 * Writes a document as one line of UTF-8, with no comma or line break after the last entry.
 * @throws ChartError for text that holds a comma, or a number that is not finite.
 */
export function serializeSoundSpaceText({
  id,
  entries,
}: SoundSpaceTextDocument): Uint8Array<ArrayBuffer> {
  return encodeText([id, ...entries].map(formatEntry).join(","));
}

function formatEntry(entry: SspmNote | string, index: number): string {
  if (typeof entry === "string") {
    if (entry.includes(",")) throw unexpected("text without a comma", entry, `entry ${index}`);
    return entry;
  }
  const sum = entry.x + entry.y + entry.ms;
  if (!Number.isFinite(sum)) throw unexpected("finite numbers", sum, `entry ${index}`);
  return `${entry.x}|${entry.y}|${entry.ms}`;
}
