import { expect, test } from "vitest";
import { createStoryboard } from "./storyboard.ts";

const sceneAt = (time, ...events) => createStoryboard(events, 0.9).sceneAt(time);

test("a colour fades the short way round the wheel", () => {
  expect(sceneAt(1.5, { time: 0, type: "bg_color", hue: 0.1, fade: 2 }).hue).toBeCloseTo(0.05);
});

test("a zoom is clamped, and starts from where the last had got to", () => {
  const zooms = [
    { time: 0, type: "zoom", value: 9, fade: 2 },
    { time: 1, type: "zoom", value: 1, fade: 1 },
  ];
  expect([1, 1.5, 2].map((time) => sceneAt(time, ...zooms).zoom)).toEqual([1.5, 1.25, 1]);
});

test("an empty file fades the picture out", () => {
  const images = [
    { time: 0, type: "bg_image", file: "a.png", fade: 0, dim: 0.5 },
    { time: 1, type: "bg_image", file: "", fade: 1, dim: 0.5 },
  ];
  expect(sceneAt(1.5, ...images).images).toEqual([{ file: "a.png", opacity: 0.25 }]);
  expect(sceneAt(2, ...images).images).toEqual([]);
});

test("flashes, shakes and words pass", () => {
  const events = [
    { time: 1, type: "flash", value: 0.8 },
    { time: 1, type: "shake", value: 2 },
    { time: 1, type: "text", value: "GO", hold: 0.5 },
  ];
  expect(sceneAt(1, ...events)).toMatchObject({ flash: 0.8, shake: 1, words: [{ value: "GO" }] });
  expect(sceneAt(2, ...events)).toMatchObject({ flash: 0, shake: 0, words: [] });
});
