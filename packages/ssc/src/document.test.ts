import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes } from "../../../test/support/songs.ts";
import { getTag, grooveStatsHash, parseSsc, serializeSsc, setTag } from "./index.ts";

const textOf = (document) => Buffer.from(serializeSsc(document)).toString();
const edited = (text, edit) => {
  const document = parseSsc(text);
  edit(document);
  return textOf(document);
};
const noise = fc.string({
  unit: fc.constantFrom(..."#:;\\/ \t\r\n=,aé", "#NOTES:", "#NOTEDATA:;"),
});

describe("tokens", () => {
  test.each([
    ["#title:a\\:b\\/\\/c;", "a:b//c"],
    ["#TITLE:a// hidden;\nb;", "a\nb"],
    ["#TITLE:#1 fan #2;", "#1 fan #2"],
    ["#TITLE:open  \n  #ARTIST:x;", "open"],
    ["##TITLE:twice;", "twice"],
    ["#TITLE:first;#TITLE:last", "last"],
    ["// #TITLE:no;\n#TITLE:a:b;", "a"],
  ])("%j has the title %j", (text, title) => {
    expect(getTag(parseSsc(text), "TITLE")).toBe(title);
  });

  test("any text serializes to the same bytes", () => {
    fc.assert(
      fc.property(fc.constantFrom("", "\ufeff"), noise, noise, (bom, a, b) => {
        const text = `${bom}#TITLE:x;${a}#Unknown:${b}`;
        expect(textOf(parseSsc(Buffer.from(text)))).toBe(text);
      }),
      { numRuns: 2000 },
    );
  });

  test("any value stays inside its tag", () => {
    fc.assert(
      fc.property(noise, (value) => {
        const text = edited("#TITLE:x\n#ARTIST:y;", (each) => setTag(each, "TITLE", value));
        expect(parseSsc(text).tags.map(({ values }) => values)).toEqual([[value], ["y"]]);
      }),
    );
  });

  test("damaged text is flagged, and other files are refused", () => {
    const latin = Buffer.from("#TITLE:café;", "latin1");
    expect(codes(parseSsc(latin).warnings)).toEqual(["undecodable-text"]);
    expect(getTag(parseSsc(latin, { encoding: "windows-1252" }), "TITLE")).toBe("café");
    expect(errorOf(() => parseSsc('{"color":"#fff"}')).code).toBe("wrong-format");
  });
});

describe("editing", () => {
  const sm =
    "#Title:A; // hi\r\n#BPMS:0=1;\r\n#NOTES:\r\n dance-single::Hard:\r\n 9::\r\n1000 // m0\r\n;\r\n#X:1;";

  test.each([
    [(d) => setTag(d, "TITLE", "B;"), "Title:A", "Title:B\\;"],
    [(d) => setTag(d, "BPMS", [{ beat: 0, bpm: 1 }]), "", ""],
    [(d) => setTag(d, "BPMS", undefined), "\r\n#BPMS:0=1;", ""],
    [(d) => setTag(d, "OFFSET", -1), "0=1;", "0=1;\r\n#OFFSET:-1.000;"],
    [(d) => setTag(d.charts[0], "METER", 10), " 9:", " 10:"],
  ])("changes only its own tag (%#)", (edit, before, after) => {
    expect(edited(sm, edit)).toBe(sm.replace(before, after));
  });

  test("a chart's new tag goes before its rows", () => {
    expect(edited("#NOTEDATA:;\n#NOTES:1;", (d) => setTag(d.charts[0], "MUSIC", "b.ogg"))).toBe(
      "#NOTEDATA:;\n#MUSIC:b.ogg;\n#NOTES:1;",
    );
  });

  test("refuses what a tag cannot spell", () => {
    const document = parseSsc(sm);
    const attempts = [
      () => setTag(document, "OFFSET", Number.NaN),
      () => setTag(document, "LABELS", [{ beat: 0, text: "a,b" }]),
      () => setTag(document.charts[0], "MUSIC", "b.ogg"),
    ];
    for (const attempt of attempts) expect(errorOf(attempt).code).toBe("invalid-value");
  });
});

const change = {
  beat: 4,
  file: "a.png",
  rate: 2,
  crossFade: true,
  stretchRewind: false,
  stretchNoLoop: true,
  effect: "Centered",
  secondFile: "b.png",
  transition: "Wipe",
  color: "#ff0000",
  secondColor: "1^0^0",
};

test.each([
  ["DISPLAYBPM", "180", { type: "fixed", bpm: 180 }],
  ["DISPLAYBPM", "90:270", { type: "range", min: 90, max: 270 }],
  ["DISPLAYBPM", "*", { type: "random" }],
  ["SELECTABLE", "no", false],
  ["VERSION", "0.83", 0.83],
  ["BGCHANGES", "4=a.png=2=1=0=1=Centered=b.png=Wipe=#ff0000=1^0^0", [change]],
  ["KEYSOUNDS", "\\a.wav,b.wav,", ["a.wav", "b.wav"]],
  ["ATTACKS", "TIME=1:END=3:MODS=drunk,2x", [{ time: 1, length: 2, mods: "drunk,2x" }]],
  ["SPEEDS", "1=2=3=1", [{ beat: 1, ratio: 2, ramp: 3, unit: "seconds" }]],
  ["SCROLLS", "1=-2,3", [{ beat: 1, ratio: -2 }]],
  ["LABELS", "8=Chorus", [{ beat: 8, text: "Chorus" }]],
  ["COMBOS", "0=2", [{ beat: 0, hit: 2, miss: 2 }]],
  ["TICKCOUNTS", "0=8", [{ beat: 0, ticks: 8 }]],
  ["TIMESIGNATURES", "0=7=8", [{ beat: 0, numerator: 7, denominator: 8 }]],
  ["RADARVALUES", "0.5,1", [0.5, 1]],
  ["__proto__", "x", "x"],
])("#%s:%s; is read and written as its type", (name, text, value) => {
  expect(getTag(parseSsc(`#TITLE:;#${name}:${text};`), name)).toEqual(value);
  const written = edited("#TITLE:;", (document) => setTag(document, name, value));
  expect(getTag(parseSsc(written), name)).toEqual(value);
});

test("the GrooveStats hash is the SHA-1 of halved measures and rounded tempos", async () => {
  const rows = `1000\r\n0000 // x\r\n0100\r\n0000\r\n,\r\n${"0000\n".repeat(12)}`;
  const document = parseSsc(`#BPMS:0=99;#NOTEDATA:;#BPMS:0=120.0625,\n4=60;#NOTES:${rows};`);
  const { createHash } = await import("node:crypto");
  const hashed = "1000\n0100\n,\n0000\n0000\n00000.000=120.063,4.000=60.000";
  expect(grooveStatsHash(document, 0)).toBe(
    createHash("sha1").update(hashed).digest("hex").slice(0, 16),
  );
  expect(errorOf(() => grooveStatsHash(document, 1)).code).toBe("invalid-option");
});
