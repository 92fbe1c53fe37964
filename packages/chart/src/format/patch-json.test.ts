import { expect, test } from "vitest";
import { decodeText, encodeText, patchJson, patchText } from "./index.ts";

const patched = (text, ...changes) =>
  decodeText(
    patchJson(
      encodeText(text),
      changes.map(([path, value]) => ({ path, value })),
    ),
  );

test.each([
  ['{ "a" : [1.50, 2e0 ,[3]] }', ["a", 1], 7, '{ "a" : [1.50, 7 ,[3]] }'],
  ['{"a":{"b":[1]},"c":1}', ["a"], "é", '{"a":"é","c":1}'],
  ['{"t":"]\\"}","\\u0061":1}', ["a"], 2, '{"t":"]\\"}","\\u0061":2}'],
  ['{"a":1,"a":2}', ["a"], 3, '{"a":1,"a":3}'],
  ['// {\n{"a":/* 1 */2,}\0x', ["a"], 3, '// {\n{"a":/* 1 */3,}\0x'],
  ['{\r\n\t"a": 1\r\n}', ["b"], 2, '{\r\n\t"a": 1,\r\n\t"b": 2\r\n}'],
  ['{"a":{}}', ["a", "b"], 2, '{"a":{"b":2}}'],
])("only the value changes in %j", (text, path, value, expected) => {
  expect(patched(text, [path, value])).toBe(expected);
});

test("a path through nothing is refused", () => {
  expect(() => patched('{"a":[]}', [["a", 0, "t"], 1])).toThrow("at a.0");
});

test("many changes are made in one pass", () => {
  const notes = Array.from({ length: 20_000 }, (_, t) => ({ t, n: "é" }));
  const changes = notes.map(({ t }) => ({ path: [t, "t"], value: t + 0.5 }));
  const text = decodeText(patchJson(encodeText(JSON.stringify(notes)), changes));
  expect(text).toBe(JSON.stringify(notes.map(({ t, n }) => ({ t: t + 0.5, n }))));
});

const latin = (text) => Uint8Array.from(Buffer.from(text, "latin1"));
const utf16 = (text) => Uint8Array.from(Buffer.from(`\ufeff${text}`, "utf16le"));

test.each([
  ["a byte-order mark", encodeText("\ufeff😀<1>"), encodeText("\ufeff😀<あ>")],
  ["UTF-16", utf16("😀<1>"), utf16("😀<あ>")],
  ["a replacement character", encodeText("\ufffd<1>"), encodeText("\ufffd<あ>")],
  ["Shift JIS", latin("\x95\x5c<1>"), latin("\x95\x5c<\x82\xa0>"), "sjis"],
])("%s stays", (_, before, after, encoding = undefined) => {
  const plan = (text) => [{ start: text.indexOf("<") + 1, end: text.indexOf(">"), text: "あ" }];
  expect(patchText(before, plan, { encoding })).toEqual(after);
});

test("broken bytes stay, and only ASCII is put beside them", () => {
  const before = latin("\xff\xe3\x81<1\xe9>\xe9");
  const put = (text) =>
    patchText(before, (old) => [{ start: old.indexOf("<") + 1, end: old.indexOf(">"), text }]);
  expect(put("a")).toEqual(latin("\xff\xe3\x81<a>\xe9"));
  expect(() => put("あ")).toThrow("set the encoding");
});

test("what a legacy encoding lacks is escaped in JSON, and refused in other text", () => {
  const options = { encoding: "latin1" };
  expect(patchJson(latin('["\xe9",1]'), [{ path: [1], value: "あ" }], options)).toEqual(
    latin('["\xe9","\\u3042"]'),
  );
  expect(() => patchText(latin("a"), () => [{ start: 0, end: 1, text: "あ" }], options)).toThrow(
    "windows-1252",
  );
});
