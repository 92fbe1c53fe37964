import { expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import {
  codes,
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  songOf,
} from "../../../test/support/songs.ts";
import { chartStats, lint, rechart, toGrid, toLanes } from "./index.ts";

const [kick, snare] = [{ file: "kick.wav" }, { file: "snare.wav", volume: 0.5 }];
const shared = { samples: [{ time: 0, file: "pad.wav" }], overallDifficulty: 8 };
const chord = () => [laneNote(1, 0, { sounds: [kick] }), laneNote(1, 3, { sounds: [snare] })];

test("merged notes keep all their sounds, and the source keeps its own", () => {
  const chart = laneChart(chord(), { ...shared, edits: { moves: [{ rate: 1, shift: 1 }] } });
  for (const converted of [toGrid(chart), toLanes(chart, { lanes: 1 })]) {
    const notes = [{ sounds: [kick, snare] }];
    expect(converted.chart).toMatchObject({ ...shared, edits: chart.edits, notes });
  }
  expect(chart.notes).toEqual(chord());
  const grid = gridChart([gridNote(1, 0, 0, { sounds: [kick] })]);
  expect(toLanes(grid).chart.notes[0].sounds).toEqual([kick]);
});

test("an opponent's lanes are converted from their own count", () => {
  const chart = laneChart([laneNote(1)], { opponent: [laneNote(1, 8)], opponentLanes: 9 });
  expect(toLanes(chart)).toEqual({ chart, losses: [] });
  const fitted = toLanes(chart, { lanes: 4 });
  expect(fitted.chart).toEqual(laneChart([laneNote(1)], { opponent: [laneNote(1, 3)] }));
  expect(fitted.losses).toMatchObject([{ code: "lanes-changed", severity: "play" }]);
  expect(toGrid(chart).chart).not.toHaveProperty("opponentLanes");
});

test("rechart keeps keysounded music whole", () => {
  const { song, losses } = rechart(songOf(laneChart(chord(), shared)));
  expect(song.charts[0]).toMatchObject({
    overallDifficulty: 8,
    samples: [...shared.samples, { ...kick, time: 1 }, { ...snare, time: 1 }],
  });
  expect(codes(losses)).toContain("keysounds-to-samples");
});

test("lights are neither linted nor recharted", () => {
  const lights = laneChart(
    [-1, 2, 3].map((time) => laneNote(time)),
    { lights: true },
  );
  const song = songOf([lights, laneChart([laneNote(1)])]);
  expect(lint(song)).toEqual([]);
  expect(rechart(song).song.charts[2].notes).toMatchObject([{ time: 1 }]);
});

test("a caller's slip is named", () => {
  const song = songOf(laneChart([laneNote(1)]), { audio: "a.ogg" });
  const messageOf = (call, value) => errorOf(() => call(value)).message;
  for (const call of [toGrid, toLanes, chartStats]) {
    expect(messageOf(call, song)).toMatch(/got a song/);
    expect(messageOf(call, undefined)).toMatch(/Expected a chart/);
    expect(messageOf(call, laneChart([laneNote(1, 0, { kind: "Mine" })]))).toMatch(/"Mine"/);
  }
  for (const call of [lint, rechart]) expect(messageOf(call, { song })).toMatch(/a read result/);
  expect(messageOf(rechart, songOf({ ...song.charts[0], authors: undefined }))).toMatch(/a list/);
  expect(messageOf(lint, JSON.parse(JSON.stringify(song)))).toMatch(/structuredClone/);
  expect(lint(JSON.parse(JSON.stringify(songOf(song.charts))))).toEqual([]);
});
