import { deepStrictEqual } from "node:assert";
import { it } from "vitest";
import { createGridNote, createLaneNote } from "./notes.ts";

it("makes plain objects, prototype included", () => {
  const grid = { time: 1.5, duration: 0, x: 2, y: 0.25, size: 1, click: false };
  deepStrictEqual(createGridNote(1.5, 2, 0.25), grid);
  deepStrictEqual(createLaneNote(1.5, 3), { time: 1.5, duration: 0, lane: 3, kind: "tap" });
});
