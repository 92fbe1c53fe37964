import { expect, test } from "vitest";
import { measureOffset } from "./calibration.ts";

const PERIOD = 0.9;
const taps = (errorOf) => Array.from({ length: 12 }, (_, n) => (n + 1) * PERIOD + errorOf(n));

test.each([-0.4, -0.2, 0, 0.08, 0.4])("taps that are %f s late are measured so", (late) => {
  const wobbly = taps((n) => late + 0.02 * Math.sin(n * 2));
  expect(measureOffset(wobbly, PERIOD).offset).toBeCloseTo(late, 1.7);
});

test("a few strays are passed over", () => {
  const slipping = taps((n) => (n % 5 === 0 ? 0.3 : 0.05));
  expect(measureOffset(slipping, PERIOD).offset).toBeCloseTo(0.05);
});

test.each([
  ["too-few", taps(() => 0).slice(1)],
  ["too-fast", Array.from({ length: 12 }, (_, n) => 1 + n / 24)],
  ["too-fast", Array.from({ length: 12 }, (_, n) => (n * PERIOD) / 2)],
  ["uneven", taps((n) => ((n * 5) % 12) * 0.05 - 0.3)],
])("taps that are %s give no offset", (problem, times) => {
  expect(measureOffset(times, PERIOD)).toEqual({ problem });
});
