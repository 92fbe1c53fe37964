import { encodeText } from "@rhythmkit/chart/format";
import type { OsuDocument } from "./document.ts";

/** Writes a document as UTF-8 with CRLF, as the game does. */
export function serializeOsu({ version, sections }: OsuDocument): Uint8Array<ArrayBuffer> {
  const blocks = sections.map(({ name, lines }) => [`[${name}]`, ...lines].join("\r\n"));
  return encodeText(`${[`osu file format v${version}`, ...blocks].join("\r\n\r\n")}\r\n`);
}
