import { writeZip } from "@rhythmkit/zip";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { filesOf, ogg, sm, zipOf } from "../test/files.ts";
import { readSongs, scanSongs } from "./index.ts";

const titles = (results) =>
  [...results].map((result) => result.song?.title ?? result.error.message);

describe("a source that gives parts of files", () => {
  const pack = writeZip(
    filesOf({ "a/a.sm": sm("Ebb"), "a/unused.ogg": new Uint8Array(3_000_000) }),
  );

  /** Scans one zip that may not be loaded whole. */
  function scanInParts(zip) {
    let bytesRead = 0;
    const source = {
      paths: ["pack.zip"],
      load: () => expect.unreachable(),
      sizeOf: () => zip.length,
      slice(_path, start, end) {
        bytesRead += end - start;
        return zip.subarray(start, end);
      },
    };
    return [titles(scanSongs(source, { limits: { binaryBytes: 1_000_000 } })), bytesRead < 500_000];
  }

  test("has its zips read entry by entry, past the limit for one file", () => {
    expect(scanInParts(pack)).toEqual([["Ebb"], true]);
  });

  test("has a zip that is stored in a zip read so too", () => {
    const outer = writeZip(filesOf({ "inner.ogg": pack }));
    const renamed = Buffer.from(outer).toString("latin1").replaceAll("inner.ogg", "inner.zip");
    expect(scanInParts(Buffer.from(renamed, "latin1"))).toEqual([["Ebb"], true]);
  });
});

test("nameEncoding decodes names and leaves chart text alone", () => {
  const zip = Buffer.from(
    zipOf({ "@@.ogg": ogg(), "b.ogg": ogg(), "a.sm": sm("夜", "#MUSIC:夜.ogg;") }),
  );
  const files = filesOf({
    "a.zip": Buffer.from(zip.toString("latin1").replaceAll("@@.ogg", "\x96\xe9.ogg"), "latin1"),
  });
  const [{ song, warnings }] = readSongs(files, { nameEncoding: "shift_jis" }).songs;
  expect([song.title, [...song.assets.keys()], warnings]).toEqual(["夜", ["夜.ogg"], []]);
  expect(errorOf(() => readSongs(files, { nameEncoding: "klingon" })).where).toBe("nameEncoding");
});
