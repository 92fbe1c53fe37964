import { expect, test } from "vitest";
import { LiveControls } from "./live-controls.ts";

/** Timestamps are song seconds, and the clock rests until `clock.runsFrom`. */
function setUp(target = {}) {
  const log = [];
  const clock = {
    runsFrom: 0,
    timeAt: (stamp) => stamp,
    waitAt: (stamp) => clock.runsFrom - stamp,
  };
  const input = ({ time, type, lane = "" }) => log.push(`${time} ${type} ${lane}`.trim());
  return { log, clock, controls: new LiveControls({ input, ...target }, clock) };
}

test("a lane stays down until its last holder lets go", () => {
  const { log, controls } = setUp();
  controls.press(1, "key", 0);
  controls.press(2, "arrow", 0);
  controls.release(3, "key");
  controls.release(4, "arrow");
  expect(log).toEqual(["1 press 0", "2 release 0", "2 press 0", "4 release 0"]);
});

test("a sliding finger keeps its lane, until a flick is due under it", () => {
  const { log, controls } = setUp({ awaitsFlick: (_, time) => time >= 3 });
  controls.press(1, "finger", 0);
  for (const time of [2, 3, 4]) controls.slide(time, "finger", 1);
  controls.slide(4, "hovering mouse", 2);
  expect(log).toEqual(["1 press 0", "3 press 1", "3 release 0"]);
});

test("a key that was down when the focus went lasts as long as its hold", () => {
  const { log, controls } = setUp({ isHolding: (lane, time) => lane === 0 && time < 4 });
  controls.press(1, "a", 0);
  controls.press(1, "b", 1);
  controls.loseFocus();
  for (const time of [2, 3, 4]) controls.settle(time);
  expect(log).toEqual(["1 press 0", "1 press 1", "2 release 1", "4 release 0"]);
});

test("where the mouse went in a pause counts when the count-in starts", () => {
  const { log, clock, controls } = setUp();
  clock.runsFrom = Infinity;
  controls.move(1, { x: 0, y: 0 });
  controls.settle(2);
  clock.runsFrom = 9;
  for (const time of [3, 4]) controls.settle(time);
  expect(log).toEqual(["3 move"]);
});

test("a hold survives a pause if its key is down again by the end of the count-in", () => {
  const { log, clock, controls } = setUp();
  controls.press(1, "a", 0);
  controls.press(1, "b", 1);
  clock.runsFrom = 5;
  controls.release(2, "a");
  controls.release(2, "b");
  controls.press(3, "a", 0);
  controls.press(3, "c", 2);
  controls.click(4);
  controls.settle(4);
  controls.settle(5);
  expect(log).toEqual(["1 press 0", "1 press 1", "5 release 1"]);
});
