import { createLaneNote, createSong } from "@rhythmkit/chart";
import { createJudge } from "@rhythmkit/judge-core";
import { expect, test } from "vitest";
import { isPlayedOut } from "./progress.ts";
import { spanOf } from "./span.ts";
import { Verdicts } from "./verdicts.ts";

const chartOf = (fields) => {
  return {
    name: "",
    authors: [],
    field: "lanes",
    lanes: 4,
    notes: [createLaneNote(20, 0)],
    ...fields,
  };
};

function spanWith({ song: songFields, chart: chartFields, tracks = [] }) {
  const [song, chart] = [createSong(songFields), chartOf(chartFields)];
  const sounds = new Map([["bell", { duration: 3 }]]);
  return spanOf({ song, chart, tracks, sounds }, createJudge(song, chart));
}

test.each([
  ["the music", { tracks: [{ delay: 0.05, buffer: { duration: 40 } }] }, 40.05],
  ["the opponent's last turn", { chart: { opponent: [createLaneNote(30, 0)] } }, 31.2],
  ["a sample", { chart: { samples: [{ time: 30, file: "bell" }] } }, 33],
  ["words", { song: { events: [{ time: 30, type: "text", value: "Bye", hold: 2 }] } }, 32.5],
  [
    "no leftover event",
    { song: { events: [30, 999].map((time) => ({ time, type: "flash" })) } },
    30.5,
  ],
])("the end waits for %s", (_, parts, end) => {
  expect(spanWith(parts).end).toBeCloseTo(end);
});

test("the intro ends at the opponent's first note", () => {
  const span = spanWith({ chart: { opponent: [createLaneNote(0.5, 0)] } });
  expect(span).toMatchObject({ firstNote: 0.5, start: -1 });
});

test.each([
  ["a last note that was hit early", [], true],
  ["a mine that is still to come", [createLaneNote(21, 1, "mine")], false],
  ["a fake that is still to come", [createLaneNote(21, 1, "fake")], true],
  ["another note", [createLaneNote(21, 1)], false],
])("whether a play is played out, with %s", (_, more, expected) => {
  const judge = createJudge(createSong(), chartOf({ notes: [createLaneNote(20, 0), ...more] }));
  const verdicts = new Verdicts();
  verdicts.take(judge.input({ time: 19.95, type: "press", lane: 0 }));
  expect(isPlayedOut(judge, verdicts, 19.96)).toBe(expected);
});
