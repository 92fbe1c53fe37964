import { expect, it } from "vitest";
import { gridChart, gridNote, songOf } from "../../../../test/support/songs.ts";
import { Diagnostics } from "../diagnostics.ts";
import { reportUnsupported } from "./features.ts";

function lossesOf(song, holds) {
  const losses = new Diagnostics();
  reportUnsupported(song, song.charts, { label: ".x", extraKey: "x", holds }, losses);
  return Object.fromEntries(losses.list().map(({ code, count }) => [code, count]));
}

it("counts what the song has and the format lacks, once for each kind", () => {
  const notes = [gridNote(0, 0, 0, { size: 2 }), gridNote(1, 0, 0, { size: 3, click: true })];
  expect(
    lossesOf(songOf(gridChart(notes), { hue: 0, length: 9 }), ["title", "chart-name", "clicks"]),
  ).toEqual({
    "hue-dropped": 1,
    "length-dropped": 1,
    "sizes-dropped": 2,
  });
});

it("counts another format's extra, and not the format's own", () => {
  const chart = gridChart([gridNote(0, 0, 0, { extra: { y: 1 } })], { extra: { x: 1 } });
  expect(lossesOf(songOf(chart, { extra: { y: 1 } }), ["title", "chart-name"])).toEqual({
    "extra-dropped": 2,
  });
});
