import { codecOf, createLaneNote, createSong } from "@rhythmkit/chart";
import { describe, expect, it } from "vitest";
import { clickTrack, findClicks, nearTimes } from "../../../../test/support/audio.ts";
import { jpegOf, pngOf } from "../../../../test/support/pictures.ts";
import { finishMedia } from "../index.ts";

const VORBIS = { audio: ["vorbis"], cover: [], video: [] };
const ANY = { audio: ["vorbis", "mp3", "wav"], cover: ["png", "jpg"], video: [] };
const EMPTY_CHART = { field: "lanes", name: "", authors: [], lanes: 4, notes: [] };

const songWith = (files, fields) =>
  createSong({ assets: new Map(Object.entries(files)), ...fields });
const chartWith = (fields) => ({ ...EMPTY_CHART, ...fields });
const click = (time) => clickTrack("wav", [time]);
const heard = (song, name = song.audio) => findClicks(song.assets.get(name));
const codes = (list) => list.map(({ code }) => code);

describe("audio", () => {
  it("is copied when the target plays it, without being decoded", async () => {
    const song = songWith({ "a.mp3": Buffer.from("ID3 and no sound") }, { audio: "a.mp3" });
    expect(await finishMedia(song, ANY)).toEqual({ song, mended: [], losses: [] });
  });

  it.each([
    ["mp3-info", "sm", 1.05118],
    ["mp3-xing", "ssc", 1.02506],
    ["mp3-plain", "ssc", 1.02506],
    ["mp3-info", "osu", 1],
    ["flac", "ssc", 1],
  ])("in %s from %s comes out as its game played it", async (kind, format, time) => {
    const files = { "a.x": await clickTrack(kind, [1]) };
    const source = songWith(files, { audio: "a.x", source: { format } });
    const { song, mended } = await finishMedia(source, VORBIS);
    expect([...song.assets.keys()]).toEqual(["a.ogg"]);
    expect(await heard(song)).toEqual(nearTimes([time]));
    expect(codes(mended)).toEqual(["audio-encoded"]);
    expect([...source.assets.keys(), source.audio]).toEqual(["a.x", "a.x"]);
  });

  it("of each chart is re-encoded once, under a free name", async () => {
    const files = { "a.ogg": await clickTrack("opus"), "a.wav": await click(0.1) };
    const charts = [chartWith({}), chartWith({ audio: "a.wav" }), chartWith({ audio: "a.wav" })];
    const source = songWith(files, { audio: "a.ogg", charts });
    const { song } = await finishMedia(source, VORBIS, { holds: ["chart-audio"] });
    expect([...song.assets.values()].map(codecOf)).toEqual(["vorbis", "vorbis"]);
    expect(song.charts[0]).toBe(charts[0]);
    expect(await heard(song, song.charts[2].audio)).toEqual(nearTimes([0.1]));
  });

  it("that is damaged is an error that names the file", async () => {
    const song = songWith({ "a.mp3": new Uint8Array(999) }, { audio: "a.mp3" });
    await expect(finishMedia(song, VORBIS)).rejects.toThrow(/is damaged.*\(at "a.mp3"\)$/);
  });

  it("that is missing or has no decoder is left for the writer to report", async () => {
    const files = { "a.m4a": Buffer.from("\0\0\0\x20ftypM4A "), "v.wav": await click(0.1) };
    for (const audio of ["a.m4a", "gone.ogg"]) {
      const song = songWith(files, { audio, vocals: ["v.wav"] });
      expect((await finishMedia(song, VORBIS)).song).toEqual(song);
    }
  });
});

describe("vocals", async () => {
  const files = {
    "i.ogg": await clickTrack("vorbis", [0.1]),
    "p.wav": await click(0.2),
    "o.wav": await click(0.3),
  };
  const source = songWith(files, {
    audio: "i.ogg",
    vocals: ["p.wav", "o.wav"],
    playerVocals: ["p.wav"],
  });

  it("are mixed into the music of a game without them", async () => {
    const { song, mended } = await finishMedia(source, ANY);
    expect(await heard(song)).toEqual(nearTimes([0.1, 0.2, 0.3]));
    expect([song.vocals, song.assets.size]).toEqual([undefined, 1]);
    expect(mended).toMatchObject([{ code: "vocals-mixed", count: 2 }]);
  });

  it.each([
    [1, [[0.2, 0.3]], []],
    [2, [[0.2], [0.3]], ["p.ogg"]],
  ])("fill a game's %d tracks", async (vocals, times, players) => {
    const { song } = await finishMedia(source, { ...VORBIS, vocals });
    expect(song.assets.get(song.audio)).toBe(files["i.ogg"]);
    const tracks = await Promise.all(song.vocals.map((name) => heard(song, name)));
    expect(tracks).toEqual(times.map(nearTimes));
    expect(song.playerVocals).toEqual(players);
  });
});

describe("keysounds", async () => {
  const files = { "k.wav": await click(0), "bad.wav": Buffer.from("RIFF") };
  const note = (time, file = "k.wav", kind = "tap") => ({
    ...createLaneNote(time, 0),
    kind,
    sounds: [{ file }],
  });
  const easy = chartWith({ notes: [note(0.2)], samples: [{ file: "k.wav", time: 0.4 }] });
  const hard = chartWith({ notes: [note(0.2), note(0.3, "k.wav", "mine"), note(0.4)] });

  it("become one piece of music for charts that sound alike, and another for the rest", async () => {
    const other = chartWith({ notes: [note(0.1), note(0.2, "bad.wav"), note(0.3, "gone.wav")] });
    const source = songWith(files, { charts: [easy, hard, other] });
    const { song, losses } = await finishMedia(source, ANY, { holds: ["chart-audio"] });
    expect(await heard(song)).toEqual(nearTimes([0.2, 0.4]));
    expect(song.charts.map(({ audio }) => audio)).toEqual([undefined, undefined, "music (2).ogg"]);
    expect(await heard(song, "music (2).ogg")).toEqual(nearTimes([0.1]));
    expect(JSON.stringify(song.charts)).not.toMatch(/sounds|samples/);
    expect(codes(losses)).toEqual(["keysound-unreadable", "missing-file"]);
  });

  it("are laid over a backing track", async () => {
    const fields = { audio: "b.wav", charts: [chartWith({}), hard] };
    const { song } = await finishMedia(
      songWith({ ...files, "b.wav": await click(0.1) }, fields),
      ANY,
    );
    expect(await heard(song)).toEqual(nearTimes([0.1, 0.2, 0.4]));
  });

  it("stay in a game that has them", async () => {
    const source = songWith(files, { charts: [easy] });
    const { song } = await finishMedia(source, ANY, { holds: ["keysounds", "samples"] });
    expect(song).toEqual(source);
  });
});

describe("the cover", async () => {
  const PNG_ONLY = { ...VORBIS, cover: ["png"] };
  const jpeg = await jpegOf();
  const files = { "c.jpg": jpeg, "b.jpg": jpeg, "x-bn.png": pngOf(), "cd.png": pngOf() };
  const attachments = ["cd.png", "x-bn.png"];

  it.each([
    [{ cover: "c.jpg", background: "b.jpg", attachments }, "c.png", "cover-converted"],
    [{ cover: "gone.png", background: "b.jpg", attachments }, "b.png", "cover-made"],
    [{ attachments }, "x-bn.png", "cover-made"],
  ])("of %j is %s", async (fields, cover, code) => {
    const { song, mended } = await finishMedia(songWith(files, fields), PNG_ONLY);
    expect([song.cover, codecOf(song.assets.get(cover))]).toEqual([cover, "png"]);
    expect(codes(mended)).toEqual([code]);
  });

  it("comes from the next picture when one is damaged", async () => {
    const broken = { ...files, "c.jpg": jpeg.subarray(0, 40) };
    const source = songWith(broken, { cover: "c.jpg", background: "b.jpg" });
    const { song, losses } = await finishMedia(source, PNG_ONLY);
    expect(song.cover).toBe("b.png");
    expect(losses).toMatchObject([{ severity: "detail", where: '"c.jpg"' }]);
  });

  it("is not made up for a song that stays in its format", async () => {
    const source = songWith(files, { background: "b.jpg", source: { format: "ssc" } });
    expect((await finishMedia(source, ANY, { format: "ssc" })).song).toEqual(source);
  });
});
