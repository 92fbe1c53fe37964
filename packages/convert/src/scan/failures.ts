import { ChartError, type MediaType, mediaType, printable } from "@rhythmkit/chart";
import { fileExtension } from "@rhythmkit/chart/format";
import { formatByName } from "../detect.ts";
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
export function notAChart(path: string, bytes: Uint8Array): Failure {
  const named = formatByName(path);
  const kind = named === "map-json" ? "an Open Rhythm map" : `a .${fileExtension(path)} file`;
  const media = mediaType(bytes);
  const other = bytes.length === 0 ? "an empty file" : "content in no format that is known here";
  const message = `Expected ${named ? kind : "a chart"}, got ${media ? MEDIA_NAMES[media] : other}`;
  return { path, error: { code: "wrong-format", message } };
}
