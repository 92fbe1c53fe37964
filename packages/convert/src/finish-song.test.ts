import { codecOf, createTimeline } from "@rhythmkit/chart";
import { decodeText } from "@rhythmkit/chart/format";
import { describe, expect, test } from "vitest";
import { CLICK_TIMES, clickTrack, findClicks, nearTimes } from "../../../test/support/audio.ts";
import { jpegOf } from "../../../test/support/pictures.ts";
import { codes, gridChart, gridNote, songOf } from "../../../test/support/songs.ts";
import { filesOf, ogg, sm } from "../test/files.ts";
import { FORMATS, finishSong, readSongs, writeSong } from "./index.ts";

function songIn(files) {
  const { songs, failures } = readSongs(filesOf(files));
  expect(failures).toEqual([]);
  return songs[0].song;
}
const readBack = ({ files }) =>
  songIn(Object.fromEntries([...files].map(([path, bytes]) => [`Song/${path}`, bytes])));
const audioOf = (song) => song.assets.get(song.charts[0].audio ?? song.audio);
const timesOf = (song) => song.charts[0].notes.map(({ time }) => time);

/** How much later than a browser StepMania plays each kind of MP3 at 44,100 Hz, in seconds. */
const LATE_IN_STEPMANIA = { "mp3-info": 0.05118, "mp3-xing": 0.02506, "mp3-plain": 0 };
const isStepMania = (id) => id === "ssc" || id === "sm";

/** The furthest that a note is from its click, as the game of the format `id` plays the audio. */
async function worstSync(song, id, kind) {
  const late = isStepMania(id) && codecOf(audioOf(song)) === "mp3" ? LATE_IN_STEPMANIA[kind] : 0;
  const clicks = await findClicks(audioOf(song));
  expect(timesOf(song)).toHaveLength(clicks.length);
  return Math.max(...timesOf(song).map((time, index) => Math.abs(time - clicks[index] - late)));
}

describe.each(Object.keys(LATE_IN_STEPMANIA))("with an %s", async (kind) => {
  const mp3 = await clickTrack(kind);
  const clicks = await findClicks(mp3);
  const offset = -(clicks[0] + LATE_IN_STEPMANIA[kind]);
  const simfile = songIn({ "a.sm": sm("Tide", `#MUSIC:a.mp3;#OFFSET:${offset};`), "a.mp3": mp3 });

  test.each(FORMATS)("a simfile is on its sounds in $id, and back again", async ({ id }) => {
    const written = await finishSong(simfile, id);
    expect(written.losses.filter(({ severity }) => severity === "unplayable")).toEqual([]);
    const there = readBack(written);
    expect(await worstSync(there, id, kind)).toBeLessThan(0.003);
    expect(await worstSync(readBack(writeSong(there, "sm")), "sm", kind)).toBeLessThan(0.003);
  });

  test("FNF gets Vorbis, and a game that plays MP3 gets the very file", async () => {
    expect(codecOf(audioOf(readBack(await finishSong(simfile, "fnf"))))).toBe("vorbis");
    expect(audioOf(readBack(await finishSong(simfile, "sspm")))).toEqual(mp3);
  });

  test("writeSong copies it, says that FNF cannot play it, and still allows for its start", async () => {
    const written = writeSong(simfile, "fnf");
    expect(written.losses).toContainEqual(
      expect.objectContaining({ code: "unplayable-audio", severity: "unplayable" }),
    );
    expect(await worstSync(readBack(written), "fnf", kind)).toBeLessThan(0.003);
  });
});

test("each chart allows for its own audio", async () => {
  const [info, vorbis] = [await clickTrack("mp3-info"), await clickTrack("vorbis")];
  const chart = (fields) => gridChart([gridNote(1)], fields);
  const song = songOf([chart({ name: "Easy" }), chart({ name: "Hard", audio: "b.ogg" })], {
    audio: "a.mp3",
    assets: filesOf({ "a.mp3": info, "b.ogg": vorbis }),
  });
  const { charts } = readBack(writeSong(song, "ssc"));
  expect(charts.map(({ notes }) => notes[0].time)).toEqual(nearTimes([1.05118, 1]));
});

const streamOf = (count, gap) =>
  Array.from({ length: count }, (_, i) => [1000 + i * gap, [0, 2, 1, 3, 1, 2][i % 6], 0]);

test("an FNF song reaches StepMania with its vocals mixed in, and a level that fits", async () => {
  const chartOf = (sectionNotes) =>
    JSON.stringify({
      song: {
        song: "Tide",
        bpm: 150,
        needsVoices: true,
        notes: [{ mustHitSection: true, sectionNotes }],
      },
    });
  const song = songIn({
    "data/tide/tide-easy.json": chartOf(streamOf(100, 800)),
    "data/tide/tide-hard.json": chartOf(streamOf(600, 100)),
    "songs/tide/Inst.ogg": await clickTrack("vorbis", [0.5, 1.5]),
    "songs/tide/Voices.ogg": await clickTrack("vorbis", [1, 2]),
  });
  const written = await finishSong(song, "ssc");
  const simfile = readBack(written);
  expect(await findClicks(audioOf(simfile))).toEqual(nearTimes(CLICK_TIMES));
  expect(codes(written.losses)).not.toContain("vocals-dropped");
  expect(codes(written.mended)).toEqual(expect.arrayContaining(["vocals-mixed", "level-rated"]));
  const [easy, hard] = simfile.charts.map(({ level }) => level);
  expect(easy).toBeLessThanOrEqual(3);
  expect(hard).toBeGreaterThanOrEqual(9);
});

test("Opus and a JPEG background become Vorbis and a PNG cover in an .sspm", async () => {
  const song = songIn({
    "a.sm": sm("Tide", "#MUSIC:a.ogg;#BACKGROUND:bg.jpg;"),
    "a.ogg": await clickTrack("opus"),
    "bg.jpg": await jpegOf(32, 24, [200, 40, 40]),
  });
  const map = readBack(await finishSong(song, "sspm"));
  expect([codecOf(audioOf(map)), codecOf(map.assets.get(map.cover))]).toEqual(["vorbis", "png"]);
  expect(await findClicks(audioOf(map))).toEqual(nearTimes(CLICK_TIMES));
});

test("audio that has to be decoded and cannot be is an error that names it", async () => {
  const song = songIn({ "a.sm": sm("Tide", "#MUSIC:a.mp3;"), "a.mp3": "ID3 and nothing more" });
  await expect(finishSong(song, "fnf")).rejects.toMatchObject({
    name: "ChartError",
    message: expect.stringContaining("a.mp3"),
  });
});

describe("a hard simfile with singles and doubles", () => {
  const LANES = [0, 1, 3, 2, 0, 2, 3, 1, 2, 0, 3, 1, 0, 3, 2, 1];
  const measure = (lanes) =>
    LANES.map((lane) => "1".padStart(lane + 1, "0").padEnd(lanes, "0")).join("\n");
  const chart = (type, lanes) =>
    `#NOTES:${type}::Challenge:11::\n${Array(32).fill(measure(lanes)).join("\n,\n")};\n`;
  const song = songIn({
    "a.sm": `#TITLE:Tide;#MUSIC:a.ogg;#BPMS:0=140;\n${chart("dance-single", 4)}${chart("dance-double", 8)}`,
    "a.ogg": ogg(),
  });

  test("gives FNF its singles at a readable speed, and says that the rest were left out", () => {
    const { files, losses } = writeSong(song, "fnf");
    const charts = [...files].filter(([path]) => path.startsWith("data/"));
    expect(charts).toHaveLength(1);
    expect(JSON.parse(decodeText(charts[0][1])).song.speed).toBeGreaterThanOrEqual(2);
    expect(losses).toContainEqual(
      expect.objectContaining({ code: "charts-left-out", where: '"Challenge 8K"' }),
    );
  });

  test("moves two cells or more at least a quarter of the time in Sound Space", () => {
    const { notes } = readBack(writeSong(song, "sspm", { charts: ["4k"] })).charts[0];
    const moves = notes
      .slice(1)
      .map(({ x, y }, i) => Math.max(Math.abs(x - notes[i].x), Math.abs(y - notes[i].y)));
    expect(moves.filter((cells) => cells >= 2).length / moves.length).toBeGreaterThanOrEqual(0.25);
  });
});

test("a map without timing gets a tempo that puts its notes on plain beats", () => {
  // Mostly dotted eighths at 125 BPM, which are plain eighths at 166.667.
  const sixteenths = Array.from({ length: 40 }, (_, bar) =>
    [0, 3, 6, 8, 11, 14].map((step) => 16 * bar + step),
  ).flat();
  const notes = sixteenths.map((step, i) => gridNote(0.731 + step * 0.12, i % 3, 1));
  const map = readBack(writeSong(songOf(gridChart(notes)), "sspm"));
  const [{ timing, notes: steps }] = readBack(writeSong(map, "ssc")).charts;
  expect([[125], [250]]).toContainEqual(timing.tempos.map(({ bpm }) => bpm));
  const { beatAt } = createTimeline(timing);
  for (const { time } of steps)
    expect(4 * beatAt(time)).toBeCloseTo(Math.round(4 * beatAt(time)), 1);
});

describe("an id that came from a file's name", () => {
  const idOf = (text, change = {}, options = {}) =>
    readBack(writeSong({ ...songIn({ "song.sm": text }), ...change }, "map-json", options)).id;

  test("differs between songs, even of one title, and is the same next time", () => {
    const texts = [sm("Ebb"), sm("Flów!"), sm("Ebb").replace("0001", "0011"), sm("潮")];
    const ids = texts.map((text) => idOf(text));
    expect(new Set(ids).size).toBe(4);
    expect(ids.map((id) => id.replace(/[0-9a-f]{8}$/, ""))).toEqual([
      "ebb-",
      "flow-",
      "ebb-",
      "song-",
    ]);
    expect(texts.map((text) => idOf(text))).toEqual(ids);
  });

  test("stays in the song that was read, and gives way to the caller's", () => {
    expect([
      songIn({ "song.sm": sm() }).id,
      idOf(sm(), { id: "mine" }),
      idOf(sm(), {}, { id: "asked" }),
    ]).toEqual(["song", "mine", "asked"]);
  });
});
