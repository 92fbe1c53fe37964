import { expect, test } from "vitest";
import { LiveControls } from "./live-controls.ts";

/** Timestamps are song seconds, and the clock rests until `clock.runsFrom`. */
function setUp() {
  const log = [];
  const clock = {
    runsFrom: 0,
    timeAt: (stamp) => stamp,
    waitAt: (stamp) => clock.runsFrom - stamp,
  };
  const input = ({ time, type, lane = "" }) => log.push(`${time} ${type} ${lane}`.trim());
  return { log, clock, controls: new LiveControls({ input }, clock) };
}

test("a lane stays down until its last holder lets go", () => {
  const { log, controls } = setUp();
  controls.press(1, "key", 0);
  controls.press(2, "arrow", 0);
  controls.release(3, "key");
  controls.release(4, "arrow");
  expect(log).toEqual(["1 press 0", "2 release 0", "2 press 0", "4 release 0"]);
});

test("a sliding finger takes the next lane before it leaves the last", () => {
  const { log, controls } = setUp();
  for (const [time, lane] of [
    [1, 0],
    [2, 0],
    [3, 1],
  ])
    controls.press(time, "finger", lane);
  expect(log).toEqual(["1 press 0", "3 press 1", "3 release 0"]);
});

test("a hold survives a pause if its key is down again by the end of the count-in", () => {
  const { log, clock, controls } = setUp();
  controls.press(1, "a", 0);
  controls.press(1, "b", 1);
  controls.forgetKeys();
  clock.runsFrom = 5;
  controls.press(3, "a", 0);
  controls.press(3, "c", 2);
  controls.click(4);
  controls.settle(4);
  controls.settle(5);
  expect(log).toEqual(["1 press 0", "1 press 1", "5 release 1"]);
});
