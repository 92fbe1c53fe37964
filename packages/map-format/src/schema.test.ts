import { ChartError } from "@rhythmkit/chart";
import fc from "fast-check";
import { expect, it } from "vitest";
import { mapOf, sample } from "../test/support.ts";
import { eventsSchema, jsonSchema, mapSchema, parseMapJson } from "./index.ts";

function parses(text) {
  try {
    return Boolean(parseMapJson(text));
  } catch (error) {
    if (error instanceof ChartError) return false;
    throw error;
  }
}

it("the zod schema keeps a whole map", () => {
  expect(mapSchema.parse(JSON.parse(sample))).toEqual(JSON.parse(sample));
});

it("the zod schema and the parser's fast path agree on every note and event", () => {
  const value = fc.constantFrom(0, 1, -2.5, true, "x", "zoom", "text", null, []);
  const key = fc.constantFrom("t", "cell", "a", "s", "h", "c", "tex", "do", "value");
  const item = fc.dictionary(key, value, { maxKeys: 2 });
  const base = fc.constantFrom({ t: 1, cell: 1 }, { t: 1, a: 1 }, { t: 1 });
  fc.assert(
    fc.property(base, item, item, (note, edits, event) => {
      const text = mapOf([{ ...note, ...edits }], { events: [event] });
      expect(mapSchema.safeParse(JSON.parse(text)).success).toBe(parses(text));
    }),
    { numRuns: 2000 },
  );
});

it.each([
  [[{ do: "flash" }], true],
  [{ events: [{ do: "confetti" }] }, true],
  [[{ do: "flash", value: "x" }], false],
])("the events schema takes %j: %s", (file, isValid) => {
  expect(eventsSchema.safeParse(file).success).toBe(isValid);
});

it("the JSON Schema describes fields, and wants a time and a place for each note", () => {
  const { required, properties } = jsonSchema("map");
  expect(required).toEqual(["difficulties"]);
  expect(properties.bpm).toEqual({ type: "number", description: expect.stringContaining("120") });
  expect(properties.difficulties.items.properties.notes.items).toMatchObject({
    required: ["t"],
    anyOf: [{ required: ["cell"] }, { required: ["a"] }],
  });
});

it("the JSON Schema of events offers the eight commands and no other", () => {
  const [commands, other] = jsonSchema("events").anyOf[0].items.anyOf;
  expect(commands.oneOf.map(({ properties }) => properties.do.const).join(" ")).toBe(
    "bg_color bg_image note_skin note_scale flash shake zoom text",
  );
  expect(other.not).toEqual({});
});
