import { laneChart, laneNote } from "../support/songs.ts";

/** Gaps on both sides of each edge in the reach table, and too short to move in. */
const GAPS = [0.04, 0.069, 0.071, 0.125, 0.125, 0.181, 0.183, 0.25, 0.281, 0.283, 0.451, 0.453, 1];
const KINDS = ["tap", "tap", "tap", "tap", "tap", "tap", "hold", "roll", "lift", "mine", "fake"];

/** The stored hashes are of exactly these notes, so nothing here may change. */
function mixedChart(lanes, name = "Hard") {
  let state = lanes;
  const pick = (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  const notes = [];
  let time = 0.5;
  let gap = 0;
  for (let row = 0; row < 400; row++) {
    if (row % 5 === 0) gap = GAPS[pick(GAPS.length)];
    time += gap;
    const first = pick(lanes);
    const chord = Math.min(pick(5) === 0 ? 2 + pick(2) : 1, lanes);
    for (let index = 0; index < chord; index++) {
      const kind = KINDS[pick(KINDS.length)];
      const duration = kind === "hold" || kind === "roll" ? 0.1 + pick(8) / 10 : 0;
      notes.push(laneNote(time + index * 0.0004, (first + index) % lanes, { kind, duration }));
    }
  }
  return laneChart(notes, { lanes, name });
}

const pattern = (lanes, gap) =>
  laneChart(Array.from({ length: 48 }, (_, i) => laneNote(1 + i * gap, lanes[i % lanes.length])));

const chords = (lanes) =>
  laneChart([1, 1.5, 2].flatMap((time) => lanes.map((lane) => laneNote(time, lane))));

export const LANE_CHARTS = {
  ...Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 10].map((n) => [`${n} lanes`, mixedChart(n)])),
  "one lane named Hard": mixedChart(1),
  "one lane named Easy": mixedChart(1, "Easy"),
  jacks: pattern([2], 0.125),
  trills: pattern([0, 3], 0.2),
  stairs: pattern([0, 1, 2, 3], 0.3),
  "chords from the left": chords([0, 1, 3]),
  "chords from the right": chords([3, 1, 0]),
};
