import { createTiming } from "@rhythmkit/chart";
import { gridChart, laneChart, songOf } from "../../../test/support/songs.ts";
import { stateOf } from "../src/model/state.ts";

export const BRUSH = { kind: "tap", size: 1, click: false };
export const inLane = (lane, side = "notes") => ({ lane, side });

/** Half a second to a beat, unless `fields` has another timing. */
export const lanes = (notes, fields = {}) =>
  stateOf(songOf([laneChart(notes, { timing: createTiming(120), ...fields })]));

/** Without a timing, as most grid maps are. */
export const grid = (notes) => stateOf(songOf([gridChart(notes)], { bpm: 120 }));

export const selecting = (state, notes = state.chart.notes) => ({
  ...state,
  selection: new Set(notes),
});

export const places = (notes) =>
  [...notes].map(({ time, lane, x, y }) => (lane === undefined ? [time, x, y] : [time, lane]));
