import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyInputs,
  anyNotes,
  gridNote,
  laneNote,
  play,
  RULESETS,
  songAndChart,
} from "../test/support.ts";
import { chartHash, playHash } from "./index.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const hashOf = (notes, fields) => playHash(...songAndChart(notes, fields));
const slide = (lane) => laneNote(1, 0, { duration: 1, path: [{ time: 2, lane }] });

test.each([
  [gridNote(1.5, 2, 1, { duration: 0.25, click: true }), "1.500,5,1.00,0.250,1;"],
  [gridNote(0.3125, 0, 0, { size: 1.625 }), "0.312,0,1.62,0.000,0;"],
  [gridNote(-0.4375, 0, 0, { size: 0.375 }), "-0.438,0,0.38,0.000,0;"],
  [gridNote(1, 0.5, 3), "1.000,0.500:3.000,1.00,0.000,0;"],
  [laneNote(1, 2, { flick: "up" }), "4 lanes|1.000,2,tap,0.000,up;"],
  [slide(1.5), "4 lanes|1.000,0,hold,1.000,,2.000:1.500;"],
])("chartHash follows its recipe for note %#", (note, text) => {
  expect(chartHash(...songAndChart([note], { id: "é" }))).toBe(sha256(`é|Normal|120.000|${text}`));
});

describe("playHash", () => {
  const scale = (time) => ({ events: [{ time, type: "note_scale", value: 2 }] });

  test("follows the documented recipe", () => {
    expect(hashOf([gridNote(1.5, 0.5), gridNote(2)])).toBe(
      sha256("rhythmkit play 1\ngrid\n1.5,0,0.5,1,1,0\n2,0,1,1,1,0"),
    );
    expect(hashOf([slide(2), laneNote(3, 1, { flick: "up" })])).toBe(
      sha256("rhythmkit play 1\n4 lanes\n1,0,hold,1,2:2\n3,1,tap,flick"),
    );
  });

  test("ignores all that is not judged", () => {
    const plain = hashOf([gridNote(2)]);
    expect(hashOf([gridNote(2)], { id: "other", title: "Other", bpm: 99 })).toBe(plain);
    expect(hashOf([gridNote(2.0004, 1.0001, 1, { texture: "a.png" })])).toBe(plain);
    expect(hashOf([gridNote(2)], scale(1.001))).toBe(plain);
    const decorated = [laneNote(0, 1, { kind: "fake" }), laneNote(1, 0, { beat: 2 })];
    expect(hashOf(decorated)).toBe(hashOf([laneNote(1)]));
  });

  test("changes with all that is", () => {
    const grid = [
      {},
      { time: 2.001 },
      { x: 1.001 },
      { y: 0 },
      { size: 1.001 },
      { click: true },
      { duration: 1 },
    ];
    const lanes = [
      {},
      { time: 2 },
      { lane: 1 },
      { kind: "lift" },
      { flick: "up" },
      { duration: 1 },
    ];
    const hashes = [
      ...grid.map((fields) => hashOf([gridNote(2, 1, 1, fields)])),
      ...lanes.map((fields) => hashOf([laneNote(1, 0, fields)])),
      hashOf([gridNote(2)], scale(1)),
      hashOf([laneNote(1)], { lanes: 5 }),
      hashOf([slide(1)]),
      hashOf([slide(2)]),
    ];
    expect(new Set(hashes).size).toBe(hashes.length);
  });

  test("covers a lane chart's overall difficulty, where it has one", () => {
    const [song, chart] = songAndChart([laneNote(1)]);
    const hashAt = (overallDifficulty) => playHash(song, { ...chart, overallDifficulty });
    expect(new Set([undefined, 0, 5, 8].map(hashAt)).size).toBe(4);
    expect(hashAt(null)).toBe(playHash(song, chart));
    expect(() => hashAt("8")).toThrow("(at overallDifficulty)");
  });

  test.each(RULESETS)("being equal means equal judging under %s", (ruleset, field) => {
    const noise = fc.integer({ min: -49, max: 49 }).map((step) => step / 100_000);
    const property = (notes, inputs, early, longer) => {
      const blurred = notes.map((note) => ({
        ...note,
        time: note.time + early,
        duration: note.duration + Math.abs(longer),
      }));
      expect(hashOf(blurred)).toBe(hashOf(notes));
      expect(play(blurred, inputs, { ruleset })).toEqual(play(notes, inputs, { ruleset }));
    };
    fc.assert(fc.property(anyNotes(field), anyInputs(field), noise, noise, property), {
      numRuns: 30,
    });
  });
});
