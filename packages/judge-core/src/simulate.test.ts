import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyNotes,
  errorOf,
  gridNote,
  laneNote,
  play,
  press,
  RULESETS,
  songAndChart,
  times,
} from "../test/support.ts";
import { autoplay, listRulesets, simulate } from "./index.ts";

const auto = (notes, options) => play(notes, autoplay(...songAndChart(notes), options), options);
const kind = (kind, time, duration = 0) => laneNote(time, 0, { kind, duration });
const hold = (time, x, duration) => gridNote(time, x, 0, { duration });

describe.each(listRulesets("lanes"))("autoplay under $name", (info) => {
  const { name: ruleset, ranks, judgesReleases } = info;
  const forAnyRules = [
    ["a fast jack", times(20, (index) => laneNote(index / 500))],
    ["twins", [laneNote(1), laneNote(1), kind("hold", 1, 1)]],
    ["a tap close to mines", [kind("mine", 0.981), laneNote(1), kind("mine", 1.019)]],
    ["a roll up to a tap", [kind("roll", 1, 1.06), laneNote(2.07)]],
    ["a roll up to a mine", [kind("roll", 1, 1.06), kind("mine", 2.08)]],
    ["lifts among taps", [laneNote(1), kind("lift", 1.1), laneNote(1.15), kind("lift", 2)]],
    ["thousands at once", times(3000, (index) => laneNote(1, index % 4))],
  ];
  // Most of these need the key to go up during a hold.
  const withoutReleases = [
    ["a tap between mines", [kind("mine", 0.99), laneNote(1), kind("mine", 1), kind("mine", 1.01)]],
    ["a mine at a hold's end", [kind("hold", 1, 1), kind("mine", 2)]],
    ["a mine inside a hold", [kind("hold", 1, 2), kind("mine", 2)]],
    [
      "mines all along a hold",
      [kind("hold", 1, 2), ...times(8, (at) => kind("mine", 1.2 + at * 0.21))],
    ],
    ["taps inside a hold", [kind("hold", 1, 2), laneNote(1.5), kind("hold", 2, 0.1)]],
    ["a roll just up to a mine", [kind("roll", 1, 1.06), kind("mine", 2.07)]],
    ["a lift after a hold", [kind("hold", 1, 1), kind("lift", 2.1)]],
    [
      "a slide over a tap",
      [laneNote(1, 0, { duration: 1, path: [{ time: 2, lane: 3 }] }), laneNote(1.5)],
    ],
  ];

  test.each([...forAnyRules, ...(judgesReleases ? [] : withoutReleases)])("tops %s", (_, notes) => {
    expect(auto(notes, { ruleset })).toMatchObject({ accuracy: 1, rank: ranks[0], failed: false });
  });

  test("tops any chart whose notes do not overlap in a lane", () => {
    const kinds = fc.constantFrom("tap", "hold", "roll", "mine");
    // Quaver's mines go off under a key that is down within 18 ms.
    const min = ruleset === "quaver" ? 19 : 1;
    const steps = fc.array(fc.tuple(kinds, fc.integer({ min, max: 300 }), fc.nat(1200)));
    const property = (parts) => {
      const notes = [laneNote(0)];
      for (const [type, gap, length] of parts) {
        const { time, duration } = notes.at(-1);
        notes.push(
          kind(type, time + duration + gap / 1000, /hold|roll/.test(type) ? length / 1000 : 0),
        );
      }
      expect(auto(notes, { ruleset }).accuracy).toBe(1);
    };
    fc.assert(fc.property(steps, property));
  });
});

describe("autoplay on a grid", () => {
  const cells = times(9, (cell) =>
    gridNote(1, cell % 3, Math.floor(cell / 3), { click: cell < 4 }),
  );
  const modifiers = listRulesets()[0].modifiers.map(({ name }) => name);

  test.each(modifiers)("tops chords and holds with %s", (modifier) => {
    const notes = [...cells, hold(2, 0, 1), gridNote(2.5, 2, 2), hold(2.6, 1, 1), hold(4, 2, 0.1)];
    expect(auto(notes, { modifiers: [modifier] }).accuracy).toBe(1);
  });

  test("clicks a close stream and a close chord without spoiling a note", () => {
    const stream = times(12, (index) => gridNote(index / 20, (index % 4) / 2, 0));
    const notes = [...stream, gridNote(2, 1, 1), gridNote(2, 1.5, 1)];
    expect(auto(notes, { modifiers: ["clicky"] }).counts.perfect).toBe(14);
  });

  test.each(["open-rhythm", "sound-space"])("hits a wall of notes under %s", (ruleset) => {
    const wall = times(2500, (index) =>
      gridNote(1, (index % 50) / 25, Math.floor(index / 50) / 25),
    );
    expect(auto(wall, { ruleset })).toMatchObject({ maxCombo: 2500, rank: "SS" });
  });
});

test.each(RULESETS)("autoplay under %s is in time order and misses no tap", (ruleset, field) => {
  const property = (notes) => {
    const inputs = autoplay(...songAndChart(notes), { ruleset });
    expect(inputs).toEqual(inputs.toSorted((a, b) => a.time - b.time));
    const missed = play(notes, inputs, { ruleset }).judgements.filter(({ note, grade }) => {
      return (
        grade === "miss" && notes[note].duration === 0 && (notes[note].kind ?? "tap") === "tap"
      );
    });
    expect(missed).toEqual([]);
  };
  fc.assert(fc.property(anyNotes(field), property));
});

test("autoplay refuses rolls that would take millions of presses", () => {
  const rolls = times(64, (lane) => laneNote(0, lane, { kind: "roll", duration: 86_400 }));
  expect(errorOf(() => autoplay(...songAndChart(rolls, { lanes: 64 }))).code).toBe(
    "limit-exceeded",
  );
});

test("notes out of order are judged by their times", () => {
  expect(play([laneNote(2), laneNote(1)], [press(1), press(2)]).accuracy).toBe(1);
});

test.each([
  ["no chart", () => simulate(songAndChart([laneNote(1)])[0], undefined, []), "invalid-input"],
  ["no inputs", () => simulate(...songAndChart([laneNote(1)])), "invalid-input"],
  ["a note without a time", () => play([gridNote(NaN)], []), "invalid-value"],
  ["a note of no known kind", () => play([kind("bomb", 1)], []), "invalid-value"],
  ["a note after 24 hours", () => play([gridNote(86_401)], []), "limit-exceeded"],
  ["too many notes", () => play(Array(2_000_001).fill(gridNote(1)), []), "limit-exceeded"],
])("%s is an error", (_, action, code) => {
  expect(errorOf(action).code).toBe(code);
});
