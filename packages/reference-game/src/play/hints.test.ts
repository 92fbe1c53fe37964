import { expect, test } from "vitest";
import { firstLight } from "../songs/first-light.ts";
import { taughtModifiers, trueHints } from "./hints.ts";

const { song } = firstLight();
const said = (rules) =>
  trueHints(song, song.charts[0], rules)
    .map(({ text }) => text)
    .join(" ");

test("a song whose hints teach clicks starts with them on, and keeps every hint", () => {
  expect(taughtModifiers(song)).toEqual(["clicks"]);
  expect(taughtModifiers({ ...song, hints: [{ time: 0, text: "Enjoy" }] })).toBeUndefined();
  expect(trueHints(song, song.charts[0], { modifiers: ["clicks"] })).toEqual(song.hints);
});

test.each([
  [{}, /click/i, /tail/],
  [{ modifiers: ["clicks", "hidden"] }, /outline/, /Ember/],
  [{ modifiers: ["clicky"] }, /No need|Ember|Move/, /^Every note needs a click/],
  [{ ruleset: "sound-space" }, /click|tail|centre/i, /^Move onto/],
])("under %j the hints do not say %s", (rules, untrue, kept) => {
  expect(said(rules)).not.toMatch(untrue);
  expect(said(rules)).toMatch(kept);
});
