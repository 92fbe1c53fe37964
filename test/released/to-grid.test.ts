import { readFileSync } from "node:fs";
import { toGrid } from "@rhythmkit/convert";
import { playHash, verifyReplay } from "@rhythmkit/judge-core";
import { expect, test } from "vitest";
import { songOf } from "../support/songs.ts";
import { LANE_CHARTS } from "./lane-charts.ts";
import released from "./to-grid.json" with { type: "json" };

// The hashes and the replay were made by the released build. Players' replays and records name such
// hashes, so a failure here is never mended by storing new ones: a new layout is a new `style`.

test.each(Object.entries(released))("%s keeps its hashes", (name, hashes) => {
  const chart = LANE_CHARTS[name];
  const song = songOf(chart);
  expect({ lanes: playHash(song, chart), grid: playHash(song, toGrid(chart).chart) }).toEqual(
    hashes,
  );
});

test("a released replay of a lane chart on the grid still verifies", () => {
  const chart = LANE_CHARTS["4 lanes"];
  const replay = readFileSync(new URL("four-lanes-on-grid.rkr", import.meta.url));
  expect(verifyReplay(songOf(chart), toGrid(chart).chart, replay)).toMatchObject({
    valid: true,
    result: { score: 97_443, rank: "S" },
  });
});
