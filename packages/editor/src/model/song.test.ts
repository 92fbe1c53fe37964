import { createTiming } from "@rhythmkit/chart";
import { describe, expect, test } from "vitest";
import { gridNote, laneChart, laneNote, songOf } from "../../../../test/support/songs.ts";
import { grid, lanes } from "../../test/states.ts";
import { addChart, copyChart, generate, removeChart } from "./charts.ts";
import { review } from "./review.ts";
import { forkSong, songFromAudio, withFile } from "./song.ts";
import { stateOf, withSong } from "./state.ts";
import { addTap, scaleBeats, setTiming, tappedTempo, withChange } from "./timing.ts";

const namesOf = ({ song }) => song.charts.map(({ name }) => name);

describe("timing", () => {
  const chartAt = (bpm) => laneChart([laneNote(1)], { timing: createTiming(bpm) });
  const state = stateOf(songOf([chartAt(120), chartAt(120), chartAt(90)], { bpm: 120 }));

  test.each([
    [{ keep: "keep-beats" }, [2, 2, 1], 60],
    [{ keep: "keep-beats", alone: true }, [2, 1, 1], 120],
    [{ keep: "keep-times" }, [1, 1, 1], 60],
  ])("with %j reaches the charts that shared it", (options, times, bpm) => {
    const { song } = setTiming(state, createTiming(60), options);
    expect([song.charts.map(({ notes }) => notes[0].time), song.bpm]).toEqual([times, bpm]);
  });

  test("doubling keeps a stop at its time", () => {
    const timing = withChange(state.timing, "stops", undefined, { beat: 3, seconds: 1 });
    const doubled = setTiming(state, scaleBeats(timing, 2), { keep: "keep-times" });
    expect([6, 7].map(doubled.beats.timeAt)).toEqual([1.5, 2.75]);
  });

  test("a map without beats gets a grid that fits its notes, outside the song", () => {
    const { beats, chart } = grid([0.2, 0.7, 1.2, 1.7, 2.2].map((time) => gridNote(time)));
    expect(beats.beatAt(1.2) % 1).toBeCloseTo(0);
    expect(chart).not.toHaveProperty("timing");
  });

  test("uneven taps give their tempo, and start afresh after a pause", () => {
    const taps = [0, 10, 10.52, 10.99, 11.48, 12.02, 12.5].reduce(
      (so, time) => addTap(so, time),
      [],
    );
    expect(tappedTempo(taps)).toBeCloseTo(120, 0);
    expect(tappedTempo(taps.slice(0, 3))).toBeUndefined();
  });
});

describe("charts", () => {
  test("new ones get names of their own, and the last cannot be removed", () => {
    const state = lanes([], { name: "Beginner" });
    const twice = copyChart(withSong(copyChart(addChart(state)), {}, 1));
    expect(namesOf(twice)).toEqual(["Beginner", "Easy", "Easy copy", "Easy copy 2"]);
    expect(removeChart(state)).toBe(state);
  });

  test("generated ones replace an empty chart, and never one with notes", () => {
    const onsets = Array.from({ length: 64 }, (_, step) => ({ time: step / 4, strength: 1 }));
    const make = (state) =>
      generate(state, { onsets, length: 17 }, { difficulties: ["Hard"], seed: "1" });
    const made = make(lanes([], { lanes: 6 }));
    expect([namesOf(made), made.chart.lanes]).toEqual([["Hard"], 6]);
    expect(namesOf(make(made))).toEqual(["Hard", "Hard 2"]);
  });

  test("a problem has the time of its first place", () => {
    const { problems, rating } = review(lanes([laneNote(1, 0, { duration: 2 }), laneNote(1.5, 0)]));
    expect(problems).toMatchObject([{ code: "note-during-hold", time: 1.5 }]);
    expect(rating).toBeGreaterThanOrEqual(1);
  });
});

describe("songs", () => {
  const from = (name) =>
    songFromAudio({ name, bytes: new Uint8Array(1) }, { bpm: 90, firstBeat: 0.1 }, 4);

  test.each([
    ["Owls - Night_Shift.mp3", "Owls", "Night Shift"],
    ["1979.ogg", "", "1979"],
  ])("%s gives the artist and title", (name, artist, title) => {
    expect(from(name)).toMatchObject({ artist, title });
  });

  test("a fork is another song to a game", () => {
    const song = from("a.ogg");
    expect(forkSong(song).id).not.toBe(song.id);
  });

  test("a new file never overwrites another", () => {
    const file = { name: "A.ogg", bytes: new Uint8Array(2) };
    const { song } = withFile(stateOf(from("a.ogg")), file, (state, audio) =>
      withSong(state, { audio }),
    );
    expect([song.audio, song.assets.size]).toEqual(["A (2).ogg", 2]);
  });
});
