import fc from "fast-check";
import { gridChart, gridNote, laneChart, laneNote } from "./songs.ts";

const seconds = (most) => fc.nat(most * 1000).map((ms) => ms / 1000);
/** Half of the times are on a coarse beat, so that chords are common. */
const time = fc.oneof(
  seconds(8),
  fc.nat(32).map((step) => step / 4),
);
const sorted = (note) =>
  fc
    .array(note, { maxLength: 60, size: "max" })
    .map((notes) => notes.sort((a, b) => a.time - b.time));

export const anyLaneChart = fc.integer({ min: 1, max: 10 }).chain((lanes) => {
  const kind = fc.constantFrom("tap", "tap", "hold", "roll", "mine", "lift", "fake");
  const note = fc
    .tuple(time, fc.nat(lanes - 1), kind, seconds(2))
    .map(([at, lane, kind, held]) =>
      laneNote(at, lane, { kind, duration: kind === "hold" || kind === "roll" ? held + 0.01 : 0 }),
    );
  return sorted(note).map((notes) => laneChart(notes, { lanes }));
});

const place = fc.oneof(
  fc.nat(2),
  fc.integer({ min: -8, max: 28 }).map((tenths) => tenths / 10),
);

export const anyGridChart = sorted(
  fc
    .tuple(time, place, place, fc.oneof(fc.constant(0), seconds(2)))
    .map(([at, x, y, duration]) => gridNote(at, x, y, { duration })),
).map((notes) => gridChart(notes));
