import fc from "fast-check";
import { gridChart, gridNote, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { createJudge, listRulesets, simulate } from "../src/index.ts";

export { errorOf, expectSurvivesDamage } from "../../../test/support/bad-input.ts";
export { gridChart, gridNote, laneChart, laneNote, songOf };

export const move = (time, x, y) => ({ time, type: "move", x, y });
export const click = (time) => ({ time, type: "click" });
export const press = (time, lane = 0) => ({ time, type: "press", lane });
export const release = (time, lane = 0) => ({ time, type: "release", lane });
export const tap = (time, lane = 0) => [press(time, lane), release(time, lane)];

/** [song, chart] for a list of notes of either field, to spread into a call. */
export function songAndChart(notes, { lanes = 4, ...songFields } = {}) {
  const chart = "lane" in notes[0] ? laneChart(notes, { lanes }) : gridChart(notes);
  return [songOf(chart, songFields), chart];
}

export const play = (notes, inputs, options, fields) =>
  simulate(...songAndChart(notes, fields), inputs.flat(), options);

/** A judge that has been given the inputs and run to the end, with all its events. */
export function playLive(notes, inputs, options) {
  const judge = createJudge(...songAndChart(notes), options);
  const events = inputs.flat().flatMap((input) => judge.input(input));
  return { judge, events: [...events, ...judge.advance(Infinity)] };
}

/** One note a second, each hit this many milliseconds late, or not at all for null. */
export function run(errors, ruleset, options) {
  const inputs = errors.flatMap((ms, index) => (ms === null ? [] : tap(index + ms / 1000)));
  return playLive(
    times(errors.length, (index) => laneNote(index)),
    inputs,
    { ruleset, ...options },
  ).judge;
}

export const grades = (result) => result.judgements.map(({ grade }) => grade);
export const verdicts = (result) => result.judgements.map(({ note, grade }) => `${note} ${grade}`);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const RULESETS = listRulesets().map(({ name, field }) => [name, field]);

// Coarse times make inputs, notes and the edges of windows fall together often.
const seconds = (max) =>
  fc.oneof(
    fc.nat(max * 20).map((step) => step / 20),
    fc.nat(max * 1000).map((ms) => ms / 1000),
  );
const byTime = (items) => items.toSorted((a, b) => a.time - b.time);
const place = fc.oneof(
  fc.nat(1),
  fc.integer({ min: -8, max: 24 }).map((step) => step / 16),
);
const lane = fc.nat(1);

const anyGridNote = fc.record({
  time: seconds(1),
  duration: fc.oneof(fc.constant(0), seconds(1)),
  x: place,
  y: fc.constantFrom(1, 1.25),
  size: fc.constantFrom(1, 0.5, 2),
  click: fc.boolean(),
});
const anyLaneNote = fc
  .tuple(
    seconds(2),
    lane,
    fc.constantFrom("tap", "tap", "hold", "roll", "slide", "mine", "lift", "fake"),
    seconds(1),
  )
  .map(([time, lane, kind, duration]) => {
    const path = [{ time: time + duration, lane: 1 - lane }];
    if (kind === "slide") return laneNote(time, lane, { kind: "hold", duration, path });
    return laneNote(time, lane, { kind, duration: /hold|roll/.test(kind) ? duration : 0 });
  });

const anyInput = {
  grid: fc.oneof(
    fc.tuple(seconds(2), place, fc.constantFrom(1, 1.125)).map((args) => move(...args)),
    seconds(1).map(click),
  ),
  lanes: fc.record({ time: seconds(3), type: fc.constantFrom("press", "release"), lane }),
};

/** Small, crowded charts. */
export const anyNotes = (field) =>
  fc
    .array(field === "grid" ? anyGridNote : anyLaneNote, { minLength: 1, maxLength: 12 })
    .map(byTime);

/** Inputs for them, in time order. */
export const anyInputs = (field) =>
  fc.array(anyInput[field], { maxLength: 50, size: "max" }).map(byTime);
