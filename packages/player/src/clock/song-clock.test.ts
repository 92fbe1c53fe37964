import { afterEach, expect, test, vi } from "vitest";
import { SongClock } from "./song-clock.ts";

afterEach(() => vi.restoreAllMocks());

/** At 5 s on the page, the context has rendered up to 10 s and the speakers are 0.1 s behind. */
function audio(fields = {}) {
  vi.spyOn(performance, "now").mockReturnValue(5000);
  const getOutputTimestamp = () => ({ contextTime: 9.9, performanceTime: 5000 });
  return { state: "running", currentTime: 10, outputLatency: 0.1, getOutputTimestamp, ...fields };
}

test.each([
  ["the output timestamp", {}],
  ["outputLatency, before sound has flowed", { getOutputTimestamp: () => ({ contextTime: 0 }) }],
])("latency is taken off by %s", (_, fields) => {
  const clock = new SongClock(audio(fields));
  clock.set(2, 1);
  expect(clock.audioTimeOf(2)).toBe(11);
  expect(clock.timeAt(6000)).toBe(2);
  expect(clock.timeAt(6600)).toBeCloseTo(2.5);
});

test("the offset is in real seconds, whatever the rate", () => {
  const clock = new SongClock(audio(), 2, 0.05);
  clock.set(0, 0);
  expect(clock.timeAt(6150)).toBeCloseTo(2);
  expect(clock.audioTimeOf(2)).toBe(11);
});

test("jitter is smoothed, and a skip is followed at once", () => {
  const context = audio();
  const clock = new SongClock(context);
  clock.set(0, 0);
  context.getOutputTimestamp = () => ({ contextTime: 9.91, performanceTime: 5000 });
  clock.sync();
  expect(clock.timeAt(6100)).toBeCloseTo(1.0005, 5);
  context.getOutputTimestamp = () => ({ contextTime: 9.6, performanceTime: 5000 });
  clock.sync();
  expect(clock.timeAt(6100)).toBeCloseTo(0.7, 5);
});

test("a start at a given instant holds whatever the latency and the offset", () => {
  const clock = new SongClock(audio(), 2, 0.05);
  clock.setAt(-1, 4000);
  expect(clock.timeAt(5000)).toBeCloseTo(1);
  expect(clock.songTimeOf(clock.audioTimeOf(3))).toBeCloseTo(3);
});
