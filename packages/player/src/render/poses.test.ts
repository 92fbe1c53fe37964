import { createLaneNote, createTimeline, createTiming } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { Verdicts } from "../play/verdicts.ts";
import { frameAt, singingOf, singingOfPlayer } from "./poses.ts";

const beats = createTimeline(createTiming(60));
const pose = (name, fields) => ({
  frames: [`${name} 0`, `${name} 1`],
  fps: 4,
  loop: false,
  ...fields,
});
const SPRITE = {
  idle: [pose("sway left"), pose("sway right")],
  idleBeats: 1,
  sing: { left: pose("left"), up: pose("up", { next: pose("up loop", { loop: true }) }) },
  singBeats: 1,
  alt: { left: pose("alt") },
  miss: { left: pose("miss") },
};
const shown = (times, singingAt = () => undefined) =>
  times.map((time) => frameAt(SPRITE, beats, time, singingAt(time)));

test("idles take turns on the beat, also before beat 0, and keep their last frame", () => {
  expect(shown([-1, 0, 0.9, 1])).toEqual([
    "sway right 0",
    "sway left 0",
    "sway left 1",
    "sway right 0",
  ]);
});

test("a hold is sung to its end and a little after, going on into its loop", () => {
  const notes = [{ time: 1, duration: 2, lane: 2, kind: "hold" }];
  expect(shown([0.9, 1, 1.5, 3.8, 4], (time) => singingOf(notes, time))).toEqual([
    "sway left 1",
    "up 0",
    "up loop 0",
    "up loop 1",
    "sway left 0",
  ]);
});

test("a note may ask for the other pose, or for none", () => {
  const notes = [
    { ...createLaneNote(0, 0), singing: "alt" },
    { ...createLaneNote(2, 0), singing: "none" },
    createLaneNote(4, 0, "mine"),
  ];
  const singingAt = (time) => singingOf(notes, time);
  expect(shown([0, 2, 4], singingAt)).toEqual(["alt 0", "sway left 0", "sway left 0"]);
});

test("the player sings only what is hit, and a miss plays once", () => {
  const notes = [createLaneNote(1, 0), createLaneNote(3, 0)];
  const verdicts = new Verdicts();
  const singingAt = (time) => singingOfPlayer(notes, verdicts, time);
  expect(shown([1], singingAt)).toEqual(["sway right 0"]);
  verdicts.take([{ type: "hit", note: 0, time: 1.1, grade: "good" }]);
  expect(shown([1.1], singingAt)).toEqual(["left 0"]);
  verdicts.take([{ type: "miss", note: 1, time: 3.2, grade: "miss" }]);
  expect(shown([3.2, 3.5, 3.8], singingAt)).toEqual(["miss 0", "miss 1", "sway right 1"]);
});
