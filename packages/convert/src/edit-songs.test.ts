import { createTiming } from "@rhythmkit/chart";
import {
  addNotes,
  applyEdit,
  mirrorChart,
  moveNotes,
  removeNotes,
  retime,
  scaleSong,
  shiftSong,
  snapNotes,
} from "@rhythmkit/chart/edit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridChart, gridNote, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { filesOf, map } from "../test/files.ts";
import { editSongs, FORMATS, readSongs, writeSong } from "./index.ts";

/** Notes on sixteenths at 140 BPM, whose times have no short decimal, with chords in any order. */
const anySong = (field) =>
  fc
    .uniqueArray(fc.tuple(fc.nat(15), fc.nat(3), fc.boolean()), {
      minLength: 3,
      maxLength: 20,
      selector: ([step, lane]) => step * 4 + lane,
    })
    .map((cells) => {
      const beat = 60 / 140;
      const notes = cells
        .toSorted(([a], [b]) => a - b)
        .map(([step, lane, isHeld]) => {
          const time = 1 + step * 0.75 * beat;
          const fields = { duration: isHeld ? beat / 4 : 0 };
          return field === "grid"
            ? gridNote(time, lane * 0.6, step % 3, fields)
            : laneNote(time, lane, fields);
        });
      const timing = createTiming(140, { start: 1 });
      return songOf((field === "grid" ? gridChart : laneChart)(notes, { timing }), { bpm: 140 });
    });

const onCharts = (edit) => (song) => ({ ...song, charts: song.charts.map(edit) });
const ms = fc.integer({ min: -900, max: 5000 }).map((value) => value / 1000);
const rate = fc.constantFrom(0.5, 0.8, 1.1, 1.5);
const axis = fc.constantFrom("reverse", "left-right", "up-down", "both");

/** Gives an edit and its inverse for a song. */
const anyEdit = fc.oneof(
  ms.map((by) => () => [(song) => shiftSong(song, by), (song) => shiftSong(song, -by)]),
  rate.map((by) => () => [(song) => scaleSong(song, by), (song) => scaleSong(song, 1 / by)]),
  axis.map((way) => () => Array(2).fill(onCharts((chart) => mirrorChart(chart, way)))),
  fc.constant(({ charts: [{ notes }] }) => [
    onCharts((chart) => removeNotes(chart, [0])),
    onCharts((chart) => addNotes(chart, notes[0])),
  ]),
  fc.constant(({ charts: [{ notes }] }) => [
    onCharts((chart) => moveNotes(chart, [0], { time: 60 / 7 })),
    onCharts((chart) => moveNotes(chart, [notes.length - 1], { time: -60 / 7 })),
  ]),
  fc.constantFrom("keep-beats", "keep-times").map((keep) => ({ charts: [{ timing }] }) => {
    const to = (next) => onCharts((chart) => (timing ? retime(chart, next, keep) : chart));
    return [to(createTiming(70, { start: 1 })), to(timing)];
  }),
);

const anySongEdit = fc.record({ shift: ms, rate, mirror: axis }, { requiredKeys: [] });

function read(files) {
  const { songs, failures } = readSongs(files);
  expect(failures).toEqual([]);
  return songs[0].song;
}

function expectSameNotes(got, wanted) {
  const listed = ({ charts: [{ notes }] }) =>
    notes
      .map(({ time, duration, lane = 0, x = 0, y = 0 }) => [
        lane + x + 3 * y,
        time,
        time + duration,
      ])
      .sort((a, b) => Math.round((a[0] - b[0]) * 10) || a[1] - b[1])
      .flat();
  const near = (value) =>
    expect.toSatisfy((other) => Math.abs(other - value) <= 0.0011, String(value));
  expect(listed(got)).toEqual(listed(wanted).map(near));
}

describe.each(FORMATS)("$id", ({ id, field }) => {
  const write = (song) => writeSong(song, id).files;
  const runs = { numRuns: 12 };

  test("an edit and its inverse give the same file", () => {
    const property = fc.property(anySong(field), anyEdit, (made, editsFor) => {
      const song = read(write(made));
      const [edit, inverse] = editsFor(song);
      const asText = (files) =>
        [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString("latin1")]);
      expect(asText(write(inverse(edit(song))))).toEqual(asText(write(song)));
    });
    fc.assert(property, runs);
  });

  test("edit, write and read give the edited song", () => {
    const snap = () => [onCharts((chart) => (chart.timing ? snapNotes(chart, 8) : chart))];
    const property = fc.property(
      anySong(field),
      fc.oneof(anyEdit, fc.constant(snap)),
      (made, editsFor) => {
        const song = read(write(made));
        const edited = editsFor(song)[0](song);
        expectSameNotes(read(write(edited)), edited);
      },
    );
    fc.assert(property, runs);
  });

  test("its own files are rewritten to the edited song", async () => {
    const property = fc.asyncProperty(anySong(field), anySongEdit, async (made, edit) => {
      const files = write(made);
      const wanted = applyEdit(read(files), edit);
      for await (const { error, changes } of editSongs(files, edit)) {
        expect(error).toBeUndefined();
        for (const [path, bytes] of changes) files.set(path, bytes);
      }
      expectSameNotes(read(files), wanted);
    });
    await fc.assert(property, runs);
  });
});

test("a wrong edit is refused once, before any song", () => {
  expect(() => editSongs(filesOf({ "map.json": map() }), { rate: -1 })).toThrow("above 0");
});
