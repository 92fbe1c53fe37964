import { createGridNote, createLaneNote } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { CUBE_HALF, layOut } from "./layout.ts";

const SIZES = [
  [320, 568],
  [360, 700],
  [667, 375],
  [768, 1024],
  [1280, 720],
];
const notes = [createLaneNote(1, 0)];

test.each(SIZES)("at %i×%i an off-grid note is on the canvas, at any zoom", (width, height) => {
  for (const [x, y] of [
    [2, 2],
    [2.85, 1],
    [1, -4],
  ]) {
    const chart = { field: "grid", notes: [createGridNote(1, x, y)] };
    const { field, mostZoom, bar } = layOut(width, height, { chart, hasFigures: true });
    const cell = (field.width / 3) * mostZoom;
    expect(mostZoom).toBeGreaterThanOrEqual(1);
    expect((Math.abs(x - 1) + CUBE_HALF) * cell).toBeLessThan(width / 2);
    expect((Math.abs(y - 1) + CUBE_HALF) * cell).toBeLessThan(height / 2 - bar);
  }
});

test.each(SIZES)("at %i×%i the opponent's lanes are readable and apart", (width, height) => {
  for (const hasCast of [false, true]) {
    const chart = { field: "lanes", lanes: 4, notes, opponent: notes };
    const { field, opponent, bar } = layOut(width, height, { chart, hasCast, hasFigures: true });
    expect(opponent.width / 4).toBeGreaterThan(35);
    expect(opponent.y).toBeGreaterThanOrEqual(bar);
    const isLeft = opponent.x >= 0 && opponent.x + opponent.width < field.x;
    expect(isLeft || opponent.y + opponent.height < field.y).toBe(true);
  }
});
