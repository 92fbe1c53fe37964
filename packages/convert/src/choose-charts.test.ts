import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { readSongs, writeSong } from "./index.ts";

const chartsIn = ({ files }) => readSongs(files).songs.flatMap(({ song }) => song.charts);

describe("the charts that are written", () => {
  /** Each chart is known by its number of notes. */
  const chart = (name, lanes, count, fields) =>
    laneChart(
      Array.from({ length: count }, (_, i) => laneNote(1 + i)),
      { name, lanes, ...fields },
    );
  const charts = [
    chart("Easy", 4, 1),
    chart("Hard", 4, 2),
    chart("Hard", 8, 3),
    chart("Easy", 6, 4, { lights: true }),
  ];
  const song = songOf(charts, { source: { format: "ssc" } });
  const written = (format, options, from = song) =>
    chartsIn(writeSong(from, format, options))
      .map(({ notes }) => notes.length)
      .sort();

  test.each([
    ["sm", {}, [1, 2, 3, 4]],
    ["map-json", {}, [1, 2, 3]],
    ["twx", {}, [1, 2]],
    ["twx", { lanes: 5 }, [1, 2, 3]],
    ["twx", { charts: ["all"] }, [1, 2, 3]],
    ["twx", { charts: ["hard"] }, [2, 3]],
    ["twx", { charts: ["8k"] }, [3]],
    ["twx", { charts: ["Hard 4K"] }, [2]],
    ["twx", { charts: ["1", "3"] }, [1, 3]],
  ])("to %s with %j are %j", (format, options, counts) => {
    expect(written(format, options)).toEqual(counts);
  });

  test("are squeezed in when none has the game's own lanes", () => {
    expect(written("fnf", {}, { ...song, charts: [charts[2]] })).toEqual([3]);
  });

  test("that were left out unasked are losses", () => {
    const leftOut = (options) =>
      codes(writeSong(song, "twx", options).losses).filter((code) => /left-out|lights/.test(code));
    expect(leftOut({ charts: ["All"] })).toEqual(["lights-dropped"]);
    expect([leftOut({}), leftOut({ charts: ["1"] })]).toEqual([
      ["lights-dropped", "charts-left-out"],
      [],
    ]);
  });

  test("cannot be none, and the error lists them", () => {
    expect(errorOf(() => writeSong(song, "twx", { charts: ["Expert"] })).message).toMatch(
      /"Easy 4K", "Hard 4K", "Hard 8K".*got "Expert"/,
    );
  });
});

describe("the side that is played", () => {
  const duet = songOf(
    laneChart([laneNote(1, 0), laneNote(2, 1)], { opponent: [laneNote(0.5, 3), laneNote(1.5, 2)] }),
  );
  const played = (options) =>
    chartsIn(writeSong(duet, "ssc", options))[0]
      .notes.map(({ time, lane }) => `${time}/${lane}`)
      .join(" ");

  test.each([
    [{}, "1/0 2/1"],
    [{ side: "opponent" }, "0.5/3 1.5/2"],
    [{ side: "both" }, "0.5/3 1/0 1.5/2 2/1"],
    [{ side: "both", lanes: 8 }, "0.5/3 1/4 1.5/2 2/5"],
  ])("with %j is %s", (options, notes) => {
    expect(played(options)).toBe(notes);
  });

  test("loses no opponent when it is both", () => {
    expect(codes(writeSong(duet, "ssc", { side: "both" }).losses)).not.toContain(
      "opponent-dropped",
    );
  });

  test("stays the player's, with a loss, where there is no opponent", () => {
    expect(
      codes(writeSong(songOf(laneChart([laneNote(1)])), "ssc", { side: "opponent" }).losses),
    ).toContain("no-opponent");
  });

  test("has to be one of the three", () => {
    expect(errorOf(() => writeSong(duet, "ssc", { side: "bf" })).code).toBe("invalid-option");
  });
});
