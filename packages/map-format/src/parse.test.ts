import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../test/support/bad-input.ts";
import { mapOf, sample, textOf } from "../test/support.ts";
import { parseMapJson, readMapJson, serializeMapJson, writeMapJson } from "./index.ts";

describe("parseMapJson and serializeMapJson", () => {
  it("put each note on a line of its own", () => {
    const text = textOf(serializeMapJson(parseMapJson(sample)));
    expect(JSON.parse(text)).toEqual(JSON.parse(sample));
    expect(text).toContain('\n\t\t\t"notes": [\n\t\t\t\t{"t":1.25,"cell":0},\n');
  });

  it("keep unknown data at every level, as does the model", () => {
    const key = fc.oneof(
      fc.constantFrom("__proto__", "constructor"),
      fc.string().map((s) => `_${s}`),
    );
    const unknown = fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });
    const everywhere = fc.tuple(unknown, unknown, unknown, unknown, unknown);
    fc.assert(
      fc.property(everywhere, ([song, hint, event, chart, note]) => {
        const text = JSON.stringify({
          ...{ id: "a", title: "A", artist: "", bpm: 90, audio: "", ...song },
          hints: [{ t: 1, text: "", ...hint }],
          events: [
            { t: 1, do: "flash", value: 1, ...event },
            { do: "confetti", ...event },
          ],
          difficulties: [{ name: "", ...chart, notes: [{ t: 1, cell: 2, ...note }] }],
        });
        expect(JSON.stringify(parseMapJson(serializeMapJson(parseMapJson(text))))).toBe(text);
        expect(JSON.stringify(parseMapJson(writeMapJson(readMapJson(text).song).bytes))).toBe(text);
      }),
    );
  });
});

it.each(savedForms(sample))("reads the same with %s", (_, bytes) => {
  expect(readMapJson(bytes)).toEqual(readMapJson(sample));
});

describe("bad input", () => {
  it.each([
    ["[]", "wrong-format", "got an array"],
    ['{"notes":[]}', "wrong-format", "got nothing (at difficulties)"],
    ["", "invalid-json", "an empty file"],
    ['{"difficulties":{}}', "invalid-value", "an array, got an object (at difficulties)"],
    [mapOf([null]), "invalid-value", "got null (at difficulties[0].notes[0])"],
    [mapOf([{ t: "1", cell: 0 }]), "invalid-value", 'a time in seconds, got "1"'],
    [mapOf([{ t: 1 }]), "invalid-value", "a cell from 0 to 8, got nothing"],
    [mapOf([{ t: 1, cell: 0, c: "yes" }]), "invalid-value", 'true or false, got "yes"'],
    [mapOf([], { bpm: "fast" }), "invalid-value", 'a number, got "fast" (at bpm)'],
    [mapOf([], { events: [{ do: "zoom", value: "x" }] }), "invalid-value", "events[0].value"],
    [mapOf([], { hints: [{ text: 1 }] }), "invalid-value", "hints[0].text"],
  ])("refuses %s", (text, code, message) => {
    expect(errorOf(() => readMapJson(text))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  it("gives a song or a ChartError for damaged bytes", () => {
    expectSurvivesDamage((bytes) => writeMapJson(readMapJson(bytes).song), Buffer.from(sample));
  });
});

describe("a file written by hand", () => {
  it("may have commas after last items, as in the game", () => {
    const text = '{"title":"a\\",]",\n"difficulties":[{"notes":[{"t":1,"cell":4,},\r\n]},],}';
    const { song, warnings } = readMapJson(text);
    expect(song).toEqual(readMapJson(JSON.stringify(parseMapJson(text))).song);
    expect(song).toMatchObject({ title: 'a",]', charts: [{ notes: [{ time: 1, x: 1, y: 1 }] }] });
    expect(warnings).toMatchObject([{ code: "trailing-comma", where: "line 2", count: 4 }]);
  });

  it("still has its other faults named by line", () => {
    expect(errorOf(() => readMapJson('{"difficulties":[{},],\n"id" 1}')).where).toBe("line 2");
  });

  it("may have text among its events, which is skipped and written back", () => {
    const { song, warnings } = readMapJson(mapOf([]), { events: '["the drop", {"do":"flash"},]' });
    expect(song.events).toEqual([{ time: 0, type: "flash", value: 0.5 }]);
    expect(warnings.map(({ code }) => code)).toEqual(["trailing-comma", "unknown-event"]);
    expect(parseMapJson(writeMapJson(song).bytes).events).toContain("the drop");
  });
});

describe("limits", () => {
  it.each([
    ["textBytes", Buffer.byteLength(sample)],
    ["notes", 3],
    ["jsonDepth", 5],
  ])("accepts %s at %i and no further", (name, most) => {
    const readWith = (limit) => readMapJson(Buffer.from(sample), { limits: { [name]: limit } });
    expect(readWith(most).song.id).toBe("lantern");
    expect(errorOf(() => readWith(most - 1)).code).toBe("limit-exceeded");
  });

  it("counts the notes of all difficulties together", () => {
    const chart = { notes: [{ t: 1, cell: 0 }] };
    const text = JSON.stringify({ difficulties: [chart, chart] });
    expect(errorOf(() => readMapJson(text, { limits: { notes: 1 } })).code).toBe("limit-exceeded");
  });

  it.each([
    ["a note", (t) => mapOf([{ t, cell: 0 }])],
    ["an early note", (t) => mapOf([{ t: -t, cell: 0 }])],
    ["a hold's end", (t) => mapOf([{ t: 1, cell: 0, h: t - 1 }])],
    ["an event", (t) => mapOf([], { events: [{ t, do: "flash" }] })],
    ["a hint", (t) => mapOf([], { hints: [{ t }] })],
    ["the length", (length) => mapOf([], { length })],
    ["the preview", (t) => mapOf([], { preview_start: t })],
  ])("accepts %s at 24 hours and no further", (_, at) => {
    expect(readMapJson(at(86_400)).warnings).toEqual([]);
    expect(errorOf(() => readMapJson(at(86_400.001))).code).toBe("limit-exceeded");
  });
});
