import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf, expectSurvivesDamage } from "../../../test/support/bad-input.ts";
import { chartText, jsonOf, METADATA, SECTIONS, section, V_SLICE } from "../test/charts.ts";
import { fnfFileKind, parseFnf, readFnf, serializeFnf, writeFnf } from "./index.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const readAndWrite = (input, options) => writeFnf(readFnf(input, options).song);

test("parse and serialize keep unknown data at every level", () => {
  const key = fc.oneof(
    fc.constantFrom("__proto__", "constructor"),
    fc.string().map((s) => `x${s}`),
  );
  const unknown = fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });
  const property = fc.property(unknown, unknown, unknown, (outer, middle, inner) => {
    const song = { ...middle, song: "Test", notes: [section([[0, 9, 0, inner]], inner)] };
    for (const file of [
      song,
      { ...outer, song },
      { ...outer, notes: { hard: [{ t: 0, d: 0, ...inner }] } },
    ]) {
      const text = JSON.stringify(file);
      expect(jsonOf(serializeFnf(parseFnf(text)))).toEqual(JSON.parse(text));
    }
  });
  fc.assert(property);
});

test("cut-off or altered bytes give a song or a ChartError", () => {
  expectSurvivesDamage(readAndWrite, bytesOf(SECTIONS));
  expectSurvivesDamage(readAndWrite, bytesOf(V_SLICE));
  expectSurvivesDamage((metadata) => readAndWrite(V_SLICE, { metadata }), bytesOf(METADATA));
});

test("any value in place of any other gives a song or a ChartError", () => {
  const odd = [null, true, "x", -1, 0, 1e-9, 1e9, 1e300, [], [null], [[]], {}, { toString: 0 }];
  const replace = (text, target, value) => {
    let count = 0;
    const changed = JSON.stringify(JSON.parse(text), (_, old) =>
      count++ === target ? value : old,
    );
    return count > target ? changed : undefined;
  };
  const cases = [
    [SECTIONS, (text) => readAndWrite(text)],
    [SECTIONS, (events) => readAndWrite(SECTIONS, { events })],
    [V_SLICE, (text) => readAndWrite(text, { metadata: METADATA })],
    [METADATA, (metadata) => readAndWrite(V_SLICE, { metadata })],
  ];
  const outcomes = new Set();
  for (const [text, run] of cases) {
    for (let target = 0; replace(text, target, 0); target++) {
      for (const changed of odd.map((value) => replace(text, target, value))) {
        try {
          fnfFileKind(changed);
          outcomes.add(run(changed).bytes.constructor.name);
        } catch (error) {
          outcomes.add(error.name === "ChartError" ? error.name : error.stack);
        }
      }
    }
  }
  expect([...outcomes].sort()).toEqual(["ChartError", "Uint8Array"]);
});

test.each([
  ["", {}, "invalid-json", "empty file"],
  ["[{}]", {}, "wrong-format", "got an array"],
  ['{"name":"Week 1"}', {}, "wrong-format", "list of sections"],
  ['{"codenameChart":true}', {}, "invalid-value", "(at strumLines)"],
  [`// by me\n${SECTIONS}`, {}, "invalid-json", "got a comment"],
  ['{"song":{"events":[]}}', {}, "wrong-format", "got only events"],
  [chartText([section([[1e9, 0]])]), {}, "limit-exceeded", "(at song.notes[0].sectionNotes[0])"],
  ['{"notes":{"hard":[{"t":1e9,"d":0}]}}', {}, "limit-exceeded", '(at notes["hard"][0])'],
  [METADATA, {}, "wrong-format", "got V-Slice metadata"],
  [chartText([section([7])]), {}, "invalid-value", "got 7 (at song.notes[0].sectionNotes[0])"],
  [
    chartText([], { bpm: [] }),
    {},
    "invalid-value",
    "Expected a number, got an array (at song.bpm)",
  ],
  ['{"notes":{"hard":[{"t":"1","d":0}]}}', {}, "invalid-value", 'got "1" (at notes["hard"][0].t)'],
  [
    V_SLICE,
    { metadata: V_SLICE },
    "wrong-format",
    "In the metadata: Expected metadata, got a chart",
  ],
  [SECTIONS, { events: "{" }, "invalid-json", "In events.json"],
])("names the fault in bad file %#", (text, options, code, message) => {
  const error = errorOf(() => readFnf(text, options));
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test.each([
  [SECTIONS, "chart"],
  [V_SLICE, "chart"],
  [chartText([section([])]), "chart"],
  [METADATA, "metadata"],
  [chartText([], { events: [[0, []]] }), "events"],
  [chartText([section([[0, -1, "Hey!"]])]), "events"],
  ['{"events":[{"t":0,"do":"flash"}]}', undefined],
  ["not JSON", undefined],
])("fnfFileKind of file %#", (text, kind) => {
  expect(fnfFileKind(text)).toBe(kind);
});
