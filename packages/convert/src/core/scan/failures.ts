import { ChartError, type MediaType, mediaType, printable } from "@rhythmkit/chart";
import type { Probe } from "@rhythmkit/chart/format";
import type { Catalogue } from "../catalogue.ts";
import type { Failure } from "./types.ts";

const MEDIA_NAMES: Record<MediaType, string> = {
  ogg: "Ogg audio",
  mp3: "MP3 audio",
  wav: "WAV audio",
  flac: "FLAC audio",
  png: "a PNG picture",
  jpg: "a JPEG picture",
  gif: "a GIF picture",
  webp: "a WebP picture",
  bmp: "a BMP picture",
  mp4: "an MP4 video",
  webm: "a WebM video",
};

/** Any error, a source's own included, costs one song and no more. */
export function failureAt(path: string, error: unknown): Failure {
  if (!(error instanceof ChartError)) {
    return { path, error: { code: "unexpected-error", message: printable(String(error)) } };
  }
  const { code, message, where } = error;
  return { path, error: { code, message, ...(where !== undefined && { where }) } };
}

/** Says what a file is, when it was expected to be a chart. */
export function notAChart(catalogue: Catalogue, file: Probe): Failure {
  const bytes = file.bytes();
  const media = mediaType(bytes);
  const other = bytes.length === 0 ? "an empty file" : "content in no format that is known here";
  const message = `Expected ${promisedBy(catalogue, file)}, got ${media ? MEDIA_NAMES[media] : other}`;
  return { path: file.path, error: { code: "wrong-format", message } };
}

function promisedBy(catalogue: Catalogue, { path, extension }: Probe): string {
  const [reader] = catalogue.claiming(path);
  if (reader?.claims) return `a chart for ${reader.format.game}`;
  return reader || catalogue.promisesZip(path) ? `a .${extension} file` : "a chart";
}
