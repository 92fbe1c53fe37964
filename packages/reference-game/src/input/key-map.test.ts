import { expect, test } from "vitest";
import { laneKeys, rebind } from "./key-map.ts";

test("every lane count up to the limit has a different key for each lane", () => {
  for (let lanes = 0; lanes <= 64; lanes++) {
    expect(new Set(laneKeys(lanes, { keys: {} })).size).toBe(lanes);
  }
});

test("taking another lane's key swaps the two", () => {
  expect(rebind(["KeyD", "KeyF", "KeyJ"], 0, "KeyJ")).toEqual(["KeyJ", "KeyF", "KeyD"]);
});

test("a stored key that cannot play is replaced by one that no lane has", () => {
  const keys = { 4: ["ControlLeft", "KeyD", "F5", "ShiftLeft"] };
  expect(laneKeys(4, { keys })).toEqual(["KeyF", "KeyD", "KeyJ", "ShiftLeft"]);
});
