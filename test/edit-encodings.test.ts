import { smReader, sscReader } from "@rhythmkit/ssc/format";
import { expect, test } from "vitest";
import { rewritten } from "./support/rewriting.ts";

// In Shift JIS the artist is one letter, whose second byte is a backslash.
const simfile = (artist) =>
  Buffer.from(`#ARTIST:${artist};\n#BPMS:0=60;\n#NOTES:dance-single::Hard:5::1000;\n`, "latin1");
const edited = (set) => rewritten([sscReader, smReader], { "a.sm": simfile("\x83\\") }, { set });

test("a name in an unknown encoding is replaced, and its tag stays closed", async () => {
  expect(await edited({ artist: "So" })).toEqual({ "a.sm": simfile("So") });
});

test("text in a second encoding is not put into a file", async () => {
  await expect(edited({ title: "夜" })).rejects.toThrow(/not utf-8 text.*set the encoding/);
});
