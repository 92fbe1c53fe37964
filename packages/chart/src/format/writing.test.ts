import { describe, expect, it } from "vitest";
import { errorOf } from "../../../../test/support/bad-input.ts";
import {
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  songOf,
} from "../../../../test/support/songs.ts";
import { chartsToWrite } from "./writing.ts";

const check = (chart, options) => chartsToWrite(songOf(chart), chart.field, options);

describe("chartsToWrite", () => {
  const mixed = songOf([gridChart([]), laneChart([])]);

  it("gives the chosen chart, and refuses an index that has none", () => {
    expect(chartsToWrite(mixed, "lanes", { chart: 1 })).toEqual([mixed.charts[1]]);
    expect(errorOf(() => chartsToWrite(mixed, "lanes", { chart: 2 })).code).toBe("invalid-option");
  });

  it.each([
    ["grid", "toGrid"],
    ["lanes", "toLanes"],
  ])("points a %s writer's caller to %s", (field, remedy) => {
    expect(errorOf(() => chartsToWrite(mixed, field))).toMatchObject({
      code: "wrong-field",
      message: expect.stringContaining(remedy),
    });
  });

  it("takes a chart at every limit", () => {
    const chart = laneChart([laneNote(-86_400), laneNote(86_400, 63)], { lanes: 64 });
    expect(check(chart, { limits: { notes: 2 } })).toEqual([chart]);
  });

  it.each([
    ["a late note", laneChart([laneNote(86_400.001)])],
    ["an early note", gridChart([gridNote(-86_400.001)])],
    ["a late hold end", gridChart([gridNote(86_400, 1, 1, { duration: 1 })])],
    ["a late slide point", laneChart([laneNote(0, 0, { path: [{ time: 1e9, lane: 0 }] })])],
    ["65 lanes", laneChart([], { lanes: 65 })],
    ["one note too many", laneChart([laneNote(0), laneNote(1)], { opponent: [laneNote(0)] })],
  ])("refuses %s", (_, chart) => {
    expect(errorOf(() => check(chart, { limits: { notes: 2 } })).code).toBe("limit-exceeded");
  });

  it.each([
    gridChart([gridNote(Number.NaN)]),
    gridChart([gridNote(0, Infinity)]),
    gridChart([gridNote(0, 1, 1, { duration: -1 })]),
    laneChart([laneNote(0, 4)]),
    laneChart([laneNote(0, 0.5)]),
  ])("names an impossible note: $notes.0", (chart) => {
    expect(errorOf(() => check(chart))).toMatchObject({
      code: "invalid-value",
      where: 'notes[0] of chart "Normal"',
    });
  });
});
