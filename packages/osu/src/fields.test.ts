import fc from "fast-check";
import { expect, it } from "vitest";
import { Fields } from "./fields.ts";
import { toInteger, toNumber } from "./values.ts";

const lines = fc.string({ unit: fc.constantFrom(..."00112599,,.-e :/"), maxLength: 30 });

it.each([
  ["text", (text) => text],
  ["number", (text) => toNumber(text)],
  ["integer", toInteger],
])("gives the %s that splitting the line would, also past its end", (method, convert) => {
  const agrees = (line) => {
    const fields = new Fields(line);
    const texts = [...line.split(","), undefined, undefined];
    expect(texts.map(() => fields[method]())).toEqual(texts.map(convert));
  };
  fc.assert(fc.property(lines, agrees), { seed: 1, numRuns: 500 });
});

it("takes a number up to its limit, and none above", () => {
  const fields = new Fields("512,513,2147483647,2147483648");
  const numbers = [fields.number(512), fields.number(512), fields.number(), fields.number()];
  expect(numbers).toEqual([512, Number.NaN, 2_147_483_647, Number.NaN]);
});
