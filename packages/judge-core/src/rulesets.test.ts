import { describe, expect, test } from "vitest";
import {
  errorOf,
  gridNote,
  laneNote,
  play,
  press,
  release,
  songAndChart,
  tap,
  verdicts,
} from "../test/support.ts";
import {
  availableModifiers,
  chartHash,
  createJudge,
  listRulesets,
  nativeRuleset,
  TWX_RULESET,
} from "./index.ts";
import { FNF } from "./lanes/games/fnf.ts";
import { ITG_2 } from "./lanes/games/itg.ts";
import { STEPMANIA_2 } from "./lanes/games/stepmania.ts";
import { TWX_2 } from "./lanes/games/twx.ts";

const grid = songAndChart([gridNote(1)]);
const lanes = songAndChart([laneNote(1)]);
const names = (items) => items.map(({ name }) => name);

test("rulesets are listed by field, the default first", () => {
  expect(names(listRulesets("grid"))).toEqual(["open-rhythm", "sound-space"]);
  expect(names(listRulesets("lanes"))).toEqual([
    "stepmania",
    "itg",
    "fnf",
    "twx",
    "osu-mania",
    "quaver",
  ]);
  expect(names(listRulesets().filter(({ canFail }) => !canFail))).toEqual([
    "open-rhythm",
    "twx",
    "osu-mania",
  ]);
});

test("changing a listed ruleset does not change the rules", () => {
  listRulesets()[0].modifiers[0].multiplier = 9;
  expect(play([gridNote(1)], [], { modifiers: ["target"] }).score).toBe(240);
});

test.each([
  ["sspm", grid, "sound-space"],
  ["map-json", grid, "open-rhythm"],
  ["fnf", lanes, "fnf"],
  ["twx", lanes, "twx"],
  ["twx", grid, "open-rhythm"],
  ["constructor", lanes, "stepmania"],
])("a song from %s has its own ruleset", (format, [song, chart], name) => {
  expect(nativeRuleset({ ...song, source: { format } }, chart)).toBe(name);
});

test("a song's own ruleset comes before its format's, where it suits the chart", () => {
  const native = (ruleset, [song, chart]) =>
    nativeRuleset({ ...song, source: { format: "fnf", ruleset } }, chart);
  expect(native("quaver", lanes)).toBe("quaver");
  expect(native("quaver", grid)).toBe("open-rhythm");
  expect(native("from-the-future", lanes)).toBe("stepmania");
});

test("a description has labels and looks", () => {
  const [stepmania, itg, fnf, twx] = listRulesets("lanes");
  expect(itg).toMatchObject({ label: "In The Groove", revision: 2, hasExScore: true });
  expect(stepmania.gradeLabels).toMatchObject({ W1: "Flawless", "missed-hold": "Missed hold" });
  expect([fnf.looks, twx.looks]).toEqual([
    { scroll: "time", notes: "arrows" },
    { scroll: "time", notes: "discs" },
  ]);
});

describe("a caller's slip", () => {
  const [song, chart] = grid;

  test.each([
    ["a song for a chart", () => createJudge(song, song), "got a song; pass its .charts[0]"],
    ["a read result", () => createJudge({ song }, chart), "got a read result; pass its .song"],
    ["a read result to hash", () => chartHash({ song }, chart), "got a read result"],
    ["a read result to ask of", () => nativeRuleset({ song }, chart), "got a read result"],
    ["a song without events", () => createJudge({ charts: [] }, chart), "(at song.events)"],
    ["a song to offer modifiers for", () => availableModifiers(song), "got a song"],
  ])("is named: %s", (_, call, words) => {
    expect(errorOf(call).message).toContain(words);
  });

  test("does not include a song that went through JSON", () => {
    const copy = JSON.parse(JSON.stringify(song));
    expect(createJudge(copy, copy.charts[0]).finish()).toEqual(createJudge(...grid).finish());
    expect(chartHash(copy, copy.charts[0])).toBe(chartHash(song, chart));
  });
});

test("clicks is offered only for a chart with click notes", () => {
  const [, withClicks] = songAndChart([gridNote(1, 1, 1, { click: true })]);
  expect(availableModifiers(withClicks)).toHaveLength(9);
  expect(names(availableModifiers(grid[1]))).not.toContain("clicks");
  expect(availableModifiers(grid[1], "sound-space")).toEqual([]);
});

test("options are filled in and ordered", () => {
  expect(createJudge(...grid, { modifiers: ["hidden", "slow-down"] })).toMatchObject({
    options: { ruleset: "open-rhythm", modifiers: ["slow-down", "hidden"], touch: false },
    multiplier: 0.84,
    rate: 0.75,
  });
});

test.each([
  [grid, { ruleset: "itg" }, "wrong-field", "toLanes"],
  [grid, { ruleset: TWX_RULESET }, "wrong-field", "toLanes"],
  [lanes, { ruleset: "sound-space" }, "wrong-field", "toGrid"],
  [lanes, { ruleset: "__proto__" }, "invalid-option", "one of stepmania, itg, fnf, twx"],
  [grid, { modifiers: ["turbo"] }, "invalid-option", 'got "turbo" (at modifiers[0])'],
  [lanes, { modifiers: ["cage"] }, "invalid-option", "one of mirror"],
  [grid, { modifiers: ["slow-down", "speed-up"] }, "invalid-option", "only one of"],
  [grid, { modifiers: ["clicks"] }, "invalid-option", "click notes"],
  [grid, { modifiers: "mirror" }, "invalid-option", "an array"],
  [grid, { touch: "yes" }, "invalid-option", "true or false"],
  [lanes, { revision: 3 }, "invalid-option", "revision 1 or 2 of stepmania, got 3"],
  [lanes, { ruleset: TWX_RULESET, revision: 2 }, "invalid-option", "revision 1 of twx"],
  [lanes, { rate: 2.01 }, "invalid-option", "a rate from 0.5 to 2"],
  [lanes, { rate: 0.49 }, "invalid-option", "a rate from 0.5 to 2"],
  [lanes, { rate: "1" }, "invalid-option", "a rate from 0.5 to 2"],
  [grid, { rate: 1.5 }, "invalid-option", "only lane charts"],
  [lanes, "itg", "invalid-option", "an object"],
])("options %# are refused", (chart, options, code, words) => {
  const error = errorOf(() => createJudge(...chart, options));
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

describe("a custom ruleset", () => {
  const good = { name: "good", window: 50, weight: 2 };
  const fair = { name: "fair", window: 100, weight: 1 };
  const ranks = [{ name: "pass", minimum: 0.5 }, { name: "fail" }];
  const ruleset = { name: "mine", revision: 1, grades: [good, fair], ranks };

  test("needs only grades and ranks", () => {
    const notes = [laneNote(1), laneNote(2, 0, { duration: 1 }), laneNote(4, 0, { kind: "mine" })];
    const result = play(notes, [tap(1.1), press(2), release(2.5), tap(4.1)], { ruleset });
    expect(verdicts(result)).toEqual(["0 fair", "1 good", "1 miss", "2 miss"]);
    expect(result).toMatchObject({ score: 3, accuracy: 3 / 8, rank: "fail", failed: false });
  });

  test.each([STEPMANIA_2, ITG_2, FNF, TWX_2])("may be a copy of $name", (original) => {
    const copy = { ...structuredClone(original), name: "copy" };
    const under = (ruleset) => play([laneNote(1)], [press(1.05)], { ruleset });
    expect(under(copy)).toEqual(under(original.name));
  });

  test("may judge releases", () => {
    const options = { ruleset: { ...ruleset, releases: { windows: [60, 120], overheld: "fair" } } };
    const endAt = (time) =>
      verdicts(play([laneNote(1, 0, { duration: 1 })], [press(1), release(time)], options))[1];
    expect([1.879, 1.88, 2.06, 2.061, 9].map(endAt)).toEqual(
      ["miss", "fair", "good", "fair", "fair"].map((grade) => `0 ${grade}`),
    );
  });

  test("may call a grade __proto__", () => {
    const odd = { ...ruleset, grades: [{ ...good, name: "__proto__" }] };
    const { counts } = play([laneNote(1)], [press(1)], { ruleset: odd });
    expect(Object.entries(counts)).toEqual([
      ["__proto__", 1],
      ["miss", 0],
    ]);
  });

  test.each([
    [{ name: "itg" }, ".name"],
    [{ name: "My Rules" }, ".name"],
    [{ revision: 1.5 }, ".revision"],
    [{ grades: [] }, ".grades"],
    [{ grades: Array(65).fill(good) }, ".grades"],
    [{ grades: [{ ...good, window: 1001 }] }, ".grades[0].window"],
    [{ grades: [{ ...good, weight: NaN }] }, ".grades[0].weight"],
    [{ grades: [{ ...good, weight: 0 }] }, ".grades[0].weight"],
    [{ grades: [{ ...good, name: "a\nb" }] }, ".grades[0].name"],
    [{ grades: [{ ...good, breakCombo: true }] }, ".grades[0]"],
    [{ grades: [good, { ...fair, window: 50 }] }, ".grades[1].window"],
    [{ grades: [good, { ...fair, weight: 3 }] }, ".grades[1].weight"],
    [{ grades: [good, { ...fair, name: "miss" }] }, ""],
    [{ ranks: [ranks[0]] }, ".ranks[0]"],
    [{ ranks: [ranks[1], ranks[1]] }, ".ranks[0]"],
    [{ ranks: [{ name: "top", minimum: 95 }, ...ranks] }, ".ranks[0].minimum"],
    [{ ranks: [{ name: "low", minimum: 0.1 }, ...ranks] }, ".ranks[1]"],
    [{ ranks: [{ name: "top", worstGrade: "great" }, ...ranks] }, ".ranks[0].worstGrade"],
    [{ overrides: [{ windows: [10] }] }, ".overrides[0].windows"],
    [{ holds: { window: 10, held: "miss" } }, ".holds.held"],
    [{ mines: { window: 10 } }, ".mines.hit"],
    [{ info: {} }, ""],
    [{ releases: { windows: [1, 2, 3] } }, ".releases.windows"],
    [{ releases: { windows: [2, 1] } }, ".releases.windows[1]"],
    [{ releases: { windows: [1], overheld: "poor" } }, ".releases.overheld"],
    [{ releases: { windows: [1] }, holds: { window: 1 } }, ".holds"],
  ])("is refused with change %#", (change, path) => {
    const error = errorOf(() => createJudge(...lanes, { ruleset: { ...ruleset, ...change } }));
    expect(error).toMatchObject({ code: "invalid-option", where: `ruleset${path}` });
  });
});
