import { expect, test } from "vitest";
import { VisibleNotes } from "./visible.ts";

const stream = (count) => Array.from({ length: count }, (_, n) => ({ time: n / 10, duration: 0 }));

const around = (visible, now) =>
  visible
    .find(
      now,
      ({ time }) => time < now + 0.25,
      () => false,
    )
    .map(({ index }) => index);

test("a frame reads only the notes near its time, even under a hold that lasts the song", () => {
  const notes = [{ time: 0, duration: 1e4 }, ...stream(100_000)];
  let reads = 0;
  const counted = new Proxy(notes, {
    get(target, key) {
      reads++;
      return target[key];
    },
  });
  const visible = new VisibleNotes(counted);
  reads = 0;
  expect(around(visible, 9000)).toEqual([0, 90_002, 90_003]);
  expect(reads).toBeLessThan(300);
});

test("time may jump either way", () => {
  const visible = new VisibleNotes(stream(1000));
  expect([50, 2, 200].map((now) => around(visible, now))).toEqual([[501, 502], [21, 22], []]);
});

test("a pile at one instant is cut off", () => {
  const visible = new VisibleNotes(Array(50_000).fill({ time: 1, duration: 0 }));
  expect(around(visible, 0.9)).toHaveLength(600);
});
