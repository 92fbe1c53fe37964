import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../../../test/support/bad-input.ts";
import { DEFAULT_LIMITS } from "../limits.ts";
import { checkShape, parseJson, unknownEntries } from "./json.ts";

const parse = (text) => parseJson(text, DEFAULT_LIMITS);
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

describe("parseJson", () => {
  it("takes 64 levels and no more", () => {
    expect(JSON.stringify(parse(nested(64)))).toBe(nested(64));
    expect(errorOf(() => parse(nested(65))).code).toBe("limit-exceeded");
  });

  it("does not count brackets inside strings", () => {
    const text = `\\"${"[".repeat(100)}`;
    expect(parse(JSON.stringify([text]))).toEqual([text]);
  });

  it("finds the true depth of any value, whatever its strings hold", () => {
    const text = fc.string({ unit: fc.constantFrom(...'{}[]"\\, a') });
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        text,
        fc.array(tie("value")),
        fc.dictionary(text, tie("value")),
      ),
    }));
    const depthOf = (item) =>
      typeof item === "object" ? 1 + Math.max(0, ...Object.values(item).map(depthOf)) : 0;
    const findsDepth = (items, indent) => {
      const json = JSON.stringify(items, null, indent);
      const parseWith = (jsonDepth) => parseJson(json, { ...DEFAULT_LIMITS, jsonDepth });
      expect(parseWith(depthOf(items))).toEqual(items);
      expect(errorOf(() => parseWith(depthOf(items) - 1)).code).toBe("limit-exceeded");
    };
    fc.assert(fc.property(fc.array(value), fc.nat(1), findsDepth), { numRuns: 300 });
  });

  it("gives the line of a syntax error", () => {
    expect(errorOf(() => parse('{\n"a": 1\n"b": 2}'))).toMatchObject({
      code: "invalid-json",
      where: "line 3",
    });
  });

  it("keeps the message on one clean line", () => {
    expect(errorOf(() => parse("\u001b[31m\nred")).message).not.toMatch(/\p{Cc}/u);
    expect(errorOf(() => parse(" \n")).message).toContain("empty file");
  });
});

it("keeps __proto__ as data", () => {
  const rest = unknownEntries(parse('{"t":1,"__proto__":{"x":1}}'), new Set(["t"]));
  expect(JSON.stringify(rest)).toBe('{"__proto__":{"x":1}}');
  expect(rest.x).toBeUndefined();
});

describe("checkShape", () => {
  const failing = (issue) => ({
    safeParse: () => ({ success: false, error: { issues: [issue] } }),
  });
  const value = { notes: [{ t: "soon" }] };
  const path = ["notes", 0, "t"];

  it("says what was expected, what came and where", () => {
    const schema = failing({ path, message: "Invalid input", expected: "number" });
    expect(errorOf(() => checkShape(schema, value, "song")).message).toBe(
      'Expected a number, got "soon" (at song.notes[0].t)',
    );
  });

  it("prefers the schema's own words", () => {
    const schema = failing({ path, message: "a time in seconds" });
    expect(errorOf(() => checkShape(schema, value)).message).toMatch(
      /^Expected a time in seconds,/,
    );
  });
});

it.each([
  ["objects and arrays", "{},", 2_500_000],
  ["JSON values", "0,", 12_500_000],
])("too many %s are refused before they are made", (what, item, most) => {
  const text = `{"unknown":[${item.repeat(most)}0]}`;
  expect(() => parseJson(text, DEFAULT_LIMITS)).toThrow(new RegExp(`at most ${most} .*${what}`));
});
