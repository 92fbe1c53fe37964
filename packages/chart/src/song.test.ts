import { expect, it } from "vitest";
import { gridChart, gridNote, laneNote, songOf } from "../../../test/support/songs.ts";
import { endTime, namedFiles, sortByTime } from "./song.ts";

it("sorts by time and keeps ties in order", () => {
  const notes = [laneNote(2, 0), laneNote(1, 3), laneNote(1, 1)];
  expect(sortByTime(notes).map((note) => note.lane)).toEqual([3, 1, 0]);
});

it("ends with the longest hold, not the last note", () => {
  expect(endTime([laneNote(1, 0, { duration: 5 }), laneNote(2, 1)])).toBe(6);
});

it("names each file once", () => {
  const song = songOf(gridChart([gridNote(0, 0, 0, { texture: "cube.png" })], { audio: "b.ogg" }), {
    audio: "a.ogg",
    vocals: ["v.ogg"],
    attachments: ["banner.png"],
    events: ["cube.png", "", "skin.png"].map((file) => ({ time: 0, type: "note_skin", file })),
  });
  expect(namedFiles(song)).toEqual([
    "a.ogg",
    "v.ogg",
    "b.ogg",
    "cube.png",
    "skin.png",
    "banner.png",
  ]);
});
