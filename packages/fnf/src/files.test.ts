import { expect, test } from "vitest";
import { chartText, METADATA, SECTIONS, V_SLICE } from "../test/charts.ts";
import { findFnfFiles, fnfChartFileName, fnfSlug, readFnf } from "./index.ts";

test.each([
  ["Night Bus", "night-bus"],
  ["R.S.V.P. & Co!", "rsvp---co"],
  ["../up", "_up"],
  ["CON", "_con"],
  ["?", "untitled"],
])("the slug of %j", (title, slug) => {
  expect(fnfSlug(title)).toBe(slug);
});

test("a chart's file name gives its difficulty, and fits a file system", () => {
  expect(fnfChartFileName("Night Bus", "Normal")).toBe("night-bus.json");
  expect(fnfChartFileName("Night Bus", "Very Hard")).toBe("night-bus-very-hard.json");
  const long = "海".repeat(99);
  expect(Buffer.byteLength(fnfChartFileName(long, long))).toBeLessThanOrEqual(255);
});

test.each([
  ["Night Bus", "night-bus.json", "normal"],
  ["Night Bus", "NIGHT-BUS-HARD.JSON", "hard"],
  ["Night Bus", "night-bus-very-hard.json", "very-hard"],
  ["Night Bus", "nightbus-easy.json", "easy"],
  ["Night Bus", "data\\coach\\coach-hell.json", "hell"],
  ["Night", "data/night-bus/night-bus.json", "normal"],
  ["Night Bus", "Musics/Night Bus/chart.json", "normal"],
  ["Night Bus", "night-bus-chart.json", "normal"],
  ["Try Hard", "try-hard.json", "normal"],
  ["R.S.V.P", "r.s.v.p-mania.json", "mania"],
])("%j in %s is %s", (song, fileName, name) => {
  expect(readFnf(chartText([], { song }), { fileName }).song.charts[0].name).toBe(name);
});

const { song } = readFnf(SECTIONS);

test.each([
  ["pygame", "Musics/Bus/chart.json", "Musics/Bus/Inst.ogg", ["Musics/Bus/Voices.ogg"]],
  ["legacy", "a/data/bus/bus.json", "a/music/Night Bus_Inst.mp3", ["a/music/Night Bus_Voices.mp3"]],
  ["Psych", "data/night-bus/x.json", "Songs/Night-Bus/INST.OGG", ["Songs/Night-Bus/voices.ogg"]],
  [
    "Psych, with two singers",
    "assets/shared/data/bus/bus.json",
    "assets/songs/bus/Inst.ogg",
    ["assets/songs/bus/Voices-Player.ogg", "assets/songs/bus/Voices-Opponent.ogg"],
  ],
])("finds the audio of %s", (_, chart, audio, vocals) => {
  const paths = ["songs/other/Inst.ogg", chart, audio, ...vocals];
  expect(findFnfFiles(chart, paths, song)).toEqual({ audio, vocals });
});

test("finds events.json, and no voices for a song that needs none", () => {
  const paths = ["bus/Events.json", "bus/Inst.ogg", "bus/Voices.ogg"];
  const files = findFnfFiles("bus/bus.json", paths, readFnf(chartText([])).song);
  expect(files).toEqual({ events: "bus/Events.json", audio: "bus/Inst.ogg", vocals: [] });
});

test("finds the metadata, instrumental and singers of a V-Slice variation", () => {
  const sounds = ["Inst", "Inst-erect", "Voices-bf", "Voices-bf-erect", "Voices-captain-erect"];
  const data = ["metadata", "metadata-erect"].map((name) => `data/songs/ferry/ferry-${name}.json`);
  const paths = [...data, ...sounds.map((name) => `songs/ferry/${name}.ogg`)];
  const metadata = JSON.parse(METADATA);
  metadata.playData.characters.instrumental = "erect";
  const ferry = readFnf(V_SLICE, { metadata: JSON.stringify(metadata) }).song;
  expect(findFnfFiles("data/songs/ferry/ferry-chart-erect.json", paths, ferry)).toEqual({
    metadata: data[1],
    audio: "songs/ferry/Inst-erect.ogg",
    vocals: ["songs/ferry/Voices-bf-erect.ogg", "songs/ferry/Voices-captain-erect.ogg"],
  });
});
