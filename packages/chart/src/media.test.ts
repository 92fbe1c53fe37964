import { expect, it } from "vitest";
import { mediaType } from "./media.ts";

it.each([
  ["OggS\0", "ogg"],
  ["ID3\x04", "mp3"],
  ["\xff\xfb\x90", "mp3"],
  ["RIFF\n\0\0\0WAVE", "wav"],
  ["RIFF\n\0\0\0WEBP", "webp"],
  ["\x89PNG\r\n", "png"],
  ["\xff\xd8\xff\xe0", "jpg"],
  ["BM is how this text starts", undefined],
  ["", undefined],
])("tells %j as %s", (head, type) => {
  expect(mediaType(Buffer.from(head, "latin1"))).toBe(type);
});
