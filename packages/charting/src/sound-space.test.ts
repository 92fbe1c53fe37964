import { autoplay, simulate } from "@rhythmkit/judge-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyLaneChart } from "../../../test/support/any-chart.ts";
import { errorOf } from "../../../test/support/bad-input.ts";
import { laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { toGrid } from "./to-grid.ts";

const style = "sound-space";

function jumpShare(gap, lanes = 4) {
  const stream = Array.from({ length: 800 }, (_, i) =>
    laneNote(i * gap, [0, 1, 3, 2, 1, 3, 0, 2][i % 8] % lanes),
  );
  const { notes } = toGrid(laneChart(stream, { lanes }), { style }).chart;
  const moves = notes.slice(1).map(({ x, y }, i) => Math.hypot(x - notes[i].x, y - notes[i].y));
  return moves.filter((move) => move >= 2).length / moves.length;
}

test.each([
  [0.05, 0.05],
  [0.075, 0.28],
  [0.09, 0.39],
  [0.11, 0.6],
  [0.25, 0.66],
])("with notes %f s apart, about %f of the moves are jumps, as in real maps", (gap, share) => {
  expect(jumpShare(gap)).toBeCloseTo(share, 1);
  expect(jumpShare(gap, 1)).toBeCloseTo(share, 1);
});

test("autoplay hits every note under Sound Space's rules", () => {
  fc.assert(
    fc.property(anyLaneChart, (source) => {
      const { chart } = toGrid(source, { style });
      const [song, options] = [songOf(chart), { ruleset: style }];
      const { counts } = simulate(song, chart, autoplay(song, chart, options), options);
      expect(counts.hit).toBe(chart.notes.length);
    }),
  );
});

test("refuses an unknown style", () => {
  expect(errorOf(() => toGrid(laneChart([]), { style: "sspm" })).code).toBe("invalid-option");
});
