import { createTiming, namedFiles, type Song } from "@rhythmkit/chart";
import { FORMATS, readSongs, writeSong } from "@rhythmkit/convert";
import { beforeAll, describe, expect, test } from "vitest";
import { clickTrack } from "../../../../test/support/audio.ts";
import { pngOf } from "../../../../test/support/pictures.ts";
import {
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  songOf,
} from "../../../../test/support/songs.ts";
import { filesOf, sm } from "../../../convert/test/files.ts";
import { BRUSH, selecting } from "../../test/states.ts";
import { History } from "../model/history.ts";
import { deleteNotes, placeNote } from "../model/notes.ts";
import { rowsOf } from "../model/rows.ts";
import { moveSelectedInTime } from "../model/selection.ts";
import { ownFormat } from "../model/song.ts";
import { stateOf } from "../model/state.ts";
import { exportSong } from "./export.ts";

function read(files) {
  const { songs, failures } = readSongs(files);
  expect(failures).toEqual([]);
  expect(songs).toHaveLength(1);
  return songs[0].song;
}

const exported = (song, format) => exportSong({ song, format, convertsMedia: false });
const readBack = ({ file }) => read(new Map([[file.name, file.bytes]]));
const notesOf = ({ charts }) =>
  charts[0].notes.map(({ time, lane, x, y }) => [Math.round(time * 1000), lane ?? [x, y]]);

/** All but the notes, and what a format works out from them. */
function rest({ charts, length: _length, ...song }) {
  return { ...song, charts: charts.map(({ notes: _notes, ...chart }) => chart) };
}

describe.each(FORMATS)("exported to its own format, a song of $id", ({ id, field, lanes }) => {
  let opened: Song;
  beforeAll(async () => {
    const times = [1, 1.5, 2, 2.25, 2.5, 3, 4];
    const timing = createTiming(120);
    const chart =
      field === "grid"
        ? gridChart(times.map((time, index) => gridNote(time, index % 3, 1)))
        : laneChart(
            times.map((time, index) => laneNote(time, index % 4)),
            { timing, lanes: lanes.find((count) => count >= 4) },
          );
    const assets = new Map([["music.ogg", await clickTrack("vorbis")]]);
    const fields = {
      id: "own",
      title: "Own",
      artist: "Owls",
      bpm: 120,
      audio: "music.ogg",
      assets,
    };
    const made = await exported(songOf([{ ...chart, name: "Hard" }], fields), id);
    opened = readBack(made);
  });

  test("is offered that format", () => {
    // A map's folder comes down zipped, and that is a format of its own.
    expect(ownFormat(opened)).toBe(id === "map-json" ? "map-zip" : id);
  });

  test("is the same after edits that were undone", async () => {
    const history = new History(stateOf(opened));
    history.edit("Move", (state) => moveSelectedInTime(selecting(state), 1));
    history.undo();
    expect(writeSong(history.state.song, id).files).toEqual(writeSong(opened, id).files);
    const result = await exported(history.state.song, id);
    expect(result.report).toEqual([]);
    expect(readBack(result)).toEqual(opened);
  });

  test("has the edits and no others", async () => {
    let state = stateOf(opened);
    const { notes } = state.chart;
    state = deleteNotes(state, [notes[1]]);
    state = moveSelectedInTime(selecting(state, [notes[5]]), 1);
    state = placeNote(state, 1.75, rowsOf(state.chart)[2], BRUSH);
    const result = await exported(state.song, id);
    const song = readBack(result);
    expect(result.report).toEqual([]);
    expect(notesOf(song).map(([time]) => time)).toEqual([1000, 1750, 2000, 2250, 2500, 3500, 4000]);
    expect(notesOf(song)).toEqual(notesOf(state.song));
    expect(rest(song)).toEqual(rest(opened));
  });
});

describe("a chart that was opened without its media", () => {
  const made = songOf(laneChart([laneNote(1, 0)]), {
    title: "Own",
    audio: "music.mp3",
    background: "sky.png",
    assets: new Map([
      ["music.mp3", Uint8Array.of(1)],
      ["sky.png", pngOf()],
    ]),
  });

  test.each(["sm", "osu", "quaver", "map-json"])("still names it as %s", async (format) => {
    const whole = readBack(await exported(made, format));
    const result = await exported({ ...whole, assets: new Map() }, ownFormat(whole));
    const song = readBack(result);
    expect([namedFiles(song), song.assets.size]).toEqual([namedFiles(whole), 0]);
    expect(song.audio).toMatch(/\.mp3$/);
    expect(result.report).toMatchObject([{ lines: [{ code: "file-not-opened" }] }]);
  });
});

test("a simfile comes back under the name that it had", async () => {
  const song = read(filesOf({ "Pirates.sm": sm("Another Title") }));
  expect((await exported(song, "sm")).file.name).toBe("Pirates.sm");
});
