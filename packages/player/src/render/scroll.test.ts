import { createTimeline, createTiming } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { beatScroll } from "./scroll.ts";

function scrollOf(fields) {
  const timing = createTiming(60, fields);
  return beatScroll(timing, createTimeline(timing), 60);
}

test("the field stands still through a stop", () => {
  const scroll = scrollOf({ stops: [{ beat: 2, seconds: 1 }] });
  expect([1, 2, 2.5, 3, 4].map((time) => scroll.positionOf(time))).toEqual([1, 2, 2, 2, 3]);
});

test("a scroll factor stretches only what follows it", () => {
  const scroll = scrollOf({ scrolls: [{ beat: 2, ratio: 0.5 }] });
  expect([1, 2, 4].map((time) => scroll.positionOf(time))).toEqual([1, 2, 3]);
});

test("a speed change ramps", () => {
  const speeds = [
    { beat: 0, ratio: 1, ramp: 0, unit: "beats" },
    { beat: 2, ratio: 3, ramp: 2, unit: "seconds" },
  ];
  expect([1, 3, 9].map(scrollOf({ speeds }).spacingAt)).toEqual([1, 2, 3]);
});
