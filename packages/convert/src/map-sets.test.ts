import { readOsu, writeOsu } from "@rhythmkit/osu";
import { readQua } from "@rhythmkit/quaver";
import { expect, test } from "vitest";
import { clickTrack } from "../../../test/support/audio.ts";
import { editSongs, readSongs } from "./index.ts";

const filesOf = (texts) =>
  new Map(Object.entries(texts).map(([name, text]) => [name, new TextEncoder().encode(text)]));
const osu = ({ events = "", timing = "0,500", objects = "0,0,1000,1,0" } = {}) =>
  `osu file format v14\n[Events]\n${events}\n[TimingPoints]\n${timing}\n[HitObjects]\n${objects}\n`;

async function edited(name, text, edit) {
  for await (const outcome of editSongs(filesOf({ [name]: text }), edit)) {
    expect(outcome.error).toBeUndefined();
    return outcome.changes.get(name);
  }
}

test.each([
  ["fields", { fields: 50 }, 2],
  ["text", { textBytes: 2.5 * osu({ events: "2,0,1\n".repeat(30) }).length }, 2],
  ["charts", { charts: 3 }, 0],
])("the difficulties of a set share one limit on %s", (_, limits, read) => {
  const text = osu({ events: "2,0,1\n".repeat(30) });
  const files = filesOf({ "a.osu": text, "b.osu": text, "c.osu": text, "d.osu": text });
  const { songs, failures } = readSongs(files, { limits });
  expect(songs.flatMap(({ song }) => song.charts)).toHaveLength(read);
  expect(failures[0].error.code).toBe("limit-exceeded");
});

test("an animation's frames are attached up to the first that is missing", () => {
  const events = '6,0,0,"a,b.png",0,0,1,1\n6,0,0,"a,b.png",0,0,2000000000,1';
  const frames = { "a,b0.png": "x", "a,b1.png": "x", "a,b3.png": "x" };
  const { songs } = readSongs(filesOf({ "a.osu": osu({ events }), ...frames }));
  expect(songs[0].song.attachments).toEqual(["a,b0.png", "a,b1.png"]);
});

test("a slider's line does not grow with its slides", () => {
  const line = "0,0,1000,2,0,L|9:9,9000,0.01";
  const { bytes } = writeOsu(readOsu(osu({ objects: line })).song);
  expect(new TextDecoder().decode(bytes)).toContain(`${line}\r\n`);
});

test("a standard map whose grid restarts within a beat has no scrolling to lose", () => {
  const { song } = readOsu(osu({ timing: "0,500\n700,500" }));
  expect([song.charts[0].timing.scrolls, writeOsu(song).losses]).toEqual([[], []]);
});

test("an edit adds the section that an .osu lacks, and keeps the end of a long line", async () => {
  const events = ` M,0,100,200${",1".repeat(30)}`;
  const bytes = await edited("a.osu", osu({ events }), {
    shift: 0.01,
    set: { title: "T", artist: "A" },
  });
  expect(readOsu(bytes).song).toMatchObject({ title: "T", artist: "A" });
  expect(new TextDecoder().decode(bytes)).toContain(events.replace("100,200", "110,210"));
});

test("a .qua is edited around comments and long runs of spaces", async () => {
  const text = `Mode: Keys4\nTags: a${" ".repeat(300_000)}b\nHitObjects:\n- StartTime: 100 # first\n  Lane: 1\n`;
  const bytes = await edited("a.qua", text, { shift: 0.01 });
  expect(readQua(bytes).song.charts[0].notes[0].time).toBe(0.11);
});

test("a timing point counts as four fields", () => {
  const qua = (count) => `Mode: Keys4\nTimingPoints:\n${"- Bpm: 120\n".repeat(count)}`;
  const options = { limits: { fields: 40 } };
  for (const read of [
    (count) => readOsu(osu({ timing: "0,500\n".repeat(count) }), options),
    (count) => readQua(qua(count), options),
  ]) {
    expect(read(10).song.bpm).toBe(120);
    expect(() => read(11)).toThrow("at most 10 timing points");
  }
});

test("a keysound that its timing line silences stays silent", () => {
  const { song } = readOsu(osu({ timing: "0,500,4,1,0,0", objects: "0,0,1000,1,0,0:0:0:0:a.wav" }));
  const [note] = readOsu(writeOsu(song).bytes).song.charts[0].notes;
  expect(note.sounds).toEqual([{ file: "a.wav", volume: 0 }]);
});

test.each([
  ["osu", (audio) => `${osu()}[General]\nAudioFilename: ${audio}\n`, readOsu],
  ["qua", (audio) => `AudioFile: ${audio}\nMode: Keys4\nHitObjects:\n- Lane: 1\n`, readQua],
])("at a new rate, each .%s of a set names the new audio", async (type, mapOf, read) => {
  const files = filesOf({ [`a.${type}`]: mapOf("song.wav"), [`b.${type}`]: mapOf("SONG.wav") });
  files.set("song.wav", await clickTrack("wav"));
  const names = [];
  for await (const { changes } of editSongs(files, { rate: 2 })) {
    for (const name of ["a", "b"]) names.push(read(changes.get(`${name}.${type}`)).song.audio);
  }
  expect(names).toEqual(["song-2x.ogg", "song-2x.ogg"]);
});

async function outcomesOf(files, edit, options) {
  const outcomes = [];
  for await (const outcome of editSongs(files, edit, options)) outcomes.push(outcome);
  return outcomes;
}

test("a taiko map goes with the audio that it plays, and audio of its own stops a new rate", async () => {
  const mapOf = (audio, mode = 0) => `${osu()}[General]\nAudioFilename: ${audio}\nMode: ${mode}\n`;
  const files = filesOf({
    "a.osu": mapOf("a.wav"),
    "b.osu": mapOf("b.wav"),
    "t.osu": mapOf("b.wav", 1),
  });
  for (const name of ["a.wav", "b.wav", "c.wav"]) files.set(name, await clickTrack("wav"));
  const [, { changes }] = await outcomesOf(files, { rate: 2 });
  expect(new TextDecoder().decode(changes.get("t.osu"))).toContain("b-2x.ogg");

  files.set("t.osu", new TextEncoder().encode(mapOf("c.wav", 1)));
  const [{ error }] = await outcomesOf(files, { rate: 2 });
  expect(error.message).toMatch(/"t.osu" is for osu!taiko and has audio of its own/);
});

test("a picked .osu takes its storyboard's sounds along, unless the set has other maps", async () => {
  const set = { "a.osu": osu(), "x.osb": '[Events]\nSample,1000,0,"s.wav",70\n', "s.wav": "x" };
  const shift = (texts) => outcomesOf(filesOf(texts), { shift: 0.1 }, { only: ["a.osu"] });
  const [{ changes }] = await shift(set);
  expect(new TextDecoder().decode(changes.get("x.osb"))).toContain("Sample,1100");
  const [{ error }] = await shift({ ...set, "b.osu": osu() });
  expect(error.message).toMatch(/samples would be wrong/);
});

test("the points of curves count as fields", () => {
  const slider = (points) => osu({ objects: `0,0,1000,2,0,B${"|9:9".repeat(points)},1,100` });
  const options = { limits: { fields: 40 } };
  expect(readOsu(slider(40), options).song.charts[0].notes).toHaveLength(1);
  expect(() => readOsu(slider(41), options)).toThrow("at most 40");
});

test("a mirror leaves Quaver's scratch lane alone", async () => {
  const text =
    "Mode: Keys7\nHasScratchKey: true\nHitObjects:\n- Lane: 1\n- StartTime: 9\n  Lane: 8\n";
  const [{ notes }] = readQua(await edited("a.qua", text, { mirror: "reverse" })).song.charts;
  expect(notes.map(({ lane }) => lane)).toEqual([6, 7]);
});

test("a set with a difficulty that cannot be read is left whole, and that file is named", async () => {
  const files = filesOf({ "a.osu": osu(), "b.osu": osu({ objects: "0,0,2000000000,1,0" }) });
  const outcomes = await outcomesOf(files, { shift: 0.01 });
  expect(outcomes.map(({ path, error }) => `${path} ${error.message}`)).toEqual([
    expect.stringMatching(/^b.osu Expected at most/),
    expect.stringMatching(/^a.osu The song was left as it is, since "b.osu"/),
  ]);
});

test("a mania note keeps the bits that start a combo", () => {
  const line = "64,192,1000,5,0,0:0:0:0:";
  const { song } = readOsu(
    `${osu({ objects: line })}[General]\nMode: 3\n[Difficulty]\nCircleSize:4`,
  );
  expect(new TextDecoder().decode(writeOsu(song).bytes)).toContain(line);
});
