import { encodeText } from "@rhythmkit/chart/format";
import { describe, expect, test } from "vitest";
import { savedForms } from "../../../test/support/bad-input.ts";
import { fnf, map, png, sm, ssc, twx, vSliceChart, vSliceMetadata, zipOf } from "../test/files.ts";
import { detectFormat } from "./index.ts";

const detect = (text, name) => detectFormat(encodeText(text), name);

describe.each([
  ["map-json", map()],
  ["sound-space-txt", "123,1|1|500,.5|-.875|900"],
  ["ssc", ssc()],
  ["sm", sm()],
  ["twx", twx()],
  ["fnf", fnf()],
  ["fnf", vSliceChart],
])("%s", (format, text) => {
  test("is told by its content, whatever its name", () => {
    for (const name of [undefined, "a.sspm", "a.sm", "a.ssc", "a.tw5", "map.json", "a.txt"]) {
      expect(detect(text, name)).toBe(format);
    }
  });

  test.each(savedForms(text))("is told when saved with %s", (_, bytes) => {
    expect(detectFormat(bytes)).toBe(format);
  });
});

test("tells the two versions of .sspm", () => {
  expect(detect("SS+m\x01\x00")).toBe("sspm-v1");
  expect(detect("SS+m\x02\x00")).toBe("sspm");
});

test("a zip is a map-zip only with a map in it", () => {
  expect(detectFormat(zipOf({ "song/map.json": map() }))).toBe("map-zip");
  expect(detectFormat(zipOf({ "song/song.sm": sm() }))).toBeUndefined();
});

test("the name breaks the tie for a file without notes", () => {
  const header = "#TITLE:Tide;\n#BPMS:0=120;";
  expect([detect(header, "a.SSC"), detect(header, "a.sm"), detect(header)]).toEqual([
    "ssc",
    "sm",
    "sm",
  ]);
  expect([detect('{"notes":[]}', "a.tw4"), detect('{"notes":[]}', "a.json")]).toEqual([
    "twx",
    undefined,
  ]);
});

test.each([
  ["an empty file", "", "a.sm"],
  ["prose", "Thanks, 1|2 of you", "readme.txt"],
  ["other JSON", '{"name":"pack","version":"1.0.0"}', "pack.json"],
  ["V-Slice metadata", vSliceMetadata, "tide-metadata.json"],
  ["a DTX set", "#TITLE: Tide\n#L1FILE: a.dtx", "set.def"],
])("%s is not a chart", (_, text, name) => {
  expect(detect(text, name)).toBeUndefined();
});

test("a picture is not a chart, whatever its name", () => {
  expect(detectFormat(png(), "a.sspm")).toBeUndefined();
});
