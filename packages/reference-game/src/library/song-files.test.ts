import { createLaneNote, createSong } from "@rhythmkit/chart";
import { expect, it } from "vitest";
import { hasSound, withEarlierFiles, withMusic } from "./song-files.ts";

const notes = [{ ...createLaneNote(1, 0), sounds: [{ file: "kick.wav" }] }];
const charts = [{ field: "lanes", lanes: 4, name: "Easy", authors: [], notes }];
const FILES = ["Inst.ogg", "Voices.ogg", "cover.png", "sky.png", "icon.png", "kick.wav"];
const whole = createSong({
  charts,
  audio: "Inst.ogg",
  vocals: ["Voices.ogg"],
  playerVocals: ["Voices.ogg"],
  cover: "cover.png",
  background: "sky.png",
  characters: { player: { name: "Wren", icon: "icon.png" } },
  assets: new Map(FILES.map((name) => [name, Uint8Array.of(1)])),
});

it("keeps vocals, pictures, characters and keysounds when a chart comes again alone", () => {
  expect(withEarlierFiles(createSong({ charts }), whole)).toEqual(whole);
});

it("takes the files that come with it, and lets go of those that they replace", () => {
  const assets = new Map([["new.png", Uint8Array.of(2)]]);
  const merged = withEarlierFiles(createSong({ charts, cover: "new.png", assets }), whole);
  expect(merged.cover).toBe("new.png");
  expect(merged.assets.has("cover.png")).toBe(false);
});

it("replaces the music without touching another file of that name", () => {
  const song = withMusic(whole, { name: "Voices.ogg", bytes: Uint8Array.of(2) });
  expect([song.audio, song.assets.get("Voices.ogg")]).toEqual(["Voices (2).ogg", Uint8Array.of(1)]);
  expect([song.assets.has("Inst.ogg"), song.assets.has("icon.png")]).toEqual([false, true]);
});

it("counts keysounds as sound", () => {
  expect([hasSound(withMusic(whole)), hasSound(createSong({ charts }))]).toEqual([true, false]);
});
