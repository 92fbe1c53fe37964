import { expect, test } from "vitest";
import { calmEvents } from "./calm.ts";
import { createStoryboard } from "./storyboard.ts";

const strobe = (eventOf) =>
  Array.from({ length: 51 }, (_, n) => ({ time: n / 10, ...eventOf(n % 2) }));
const sum = (layers) => layers.reduce((total, { opacity }) => total + opacity, 0);

const SOURCES = {
  pictures: [
    (on) => ({ type: "bg_image", file: on ? "" : "white.png", fade: 0, dim: 0 }),
    ({ images }) => sum(images),
  ],
  colours: [(on) => ({ type: "bg_color", hue: on * 0.4, fade: 0 }), ({ hue }) => hue],
  zooms: [(on) => ({ type: "zoom", value: 1 + on, fade: 0 }), ({ zoom }) => zoom],
  flashes: [(on) => ({ type: "flash", value: on }), ({ flash }) => flash],
  shakes: [(on) => ({ type: "shake", value: on }), ({ shake }) => shake],
};

test.each(Object.entries(SOURCES))("strobing %s change slowly", (_, [eventOf, levelOf]) => {
  const steepest = (events) => {
    const { sceneAt } = createStoryboard(events, 0);
    const levels = Array.from({ length: 600 }, (_, frame) => levelOf(sceneAt(frame / 60 - 1)));
    return Math.max(...levels.slice(1).map((level, frame) => Math.abs(level - levels[frame])));
  };
  expect(steepest(strobe(eventOf))).toBeGreaterThan(0.3);
  expect(steepest(calmEvents(strobe(eventOf), 1))).toBeLessThan(0.012);
});

test("the storyboard still ends as it was written, and a faster song is thinned further", () => {
  const words = strobe(() => ({ type: "text", value: "GO", hold: 0 }));
  words.at(-1).value = "END";
  expect(calmEvents(words, 1).map(({ time }) => time)).toEqual([0, 1.5, 3, 4.5, 6]);
  expect(calmEvents(words, 2).map(({ value }) => value)).toEqual(["GO", "GO", "END"]);
});
