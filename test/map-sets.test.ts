import { readFileSync } from "node:fs";
import { editSongs, finishSong, readSongs, writeSong } from "@rhythmkit/convert";
import { openZip } from "@rhythmkit/zip";
import { describe, expect, test } from "vitest";
import { filesOf, ogg, png, sm, zipOf } from "../packages/convert/test/files.ts";
import { lantern, mania } from "../packages/osu/test/support.ts";
import { clickTrack, findClicks, nearTimes } from "./support/audio.ts";
import { textOf } from "./support/bytes.ts";
import { codes } from "./support/songs.ts";

const qua = readFileSync(
  new URL("../packages/quaver/fixtures/lantern.qua", import.meta.url),
  "utf8",
);
const sounds = {
  "lantern.ogg": ogg("music"),
  "drum.wav": "RIFF....WAVEdrum",
  "bell.wav": "RIFF....WAVEbell",
};
const SETS = {
  osu: { ...sounds, "a.osu": lantern, "night, sky.png": png("sky"), "art/moon.png": png("moon") },
  quaver: { ...sounds, "a.qua": qua, "sky.png": png("sky"), "strip.png": png("strip") },
};

function read(files) {
  const { songs, failures } = readSongs(files instanceof Map ? files : filesOf(files));
  expect(failures).toEqual([]);
  return songs;
}
const convert = (song, to) => read(writeSong(song, to).files)[0].song;
const entriesOf = ({ files }) => openZip([...files.values()][0]);

describe.each(Object.keys(SETS))("a set of %s", (from) => {
  const [{ song, warnings }] = read({ "set.zip": zipOf(SETS[from]) });

  test("goes back to its game with every file, and no loss", () => {
    const written = writeSong(song, from);
    expect([warnings, written.losses]).toEqual([[], []]);
    expect(entriesOf(written).paths).toHaveLength(Object.keys(SETS[from]).length);
    expect(read(written.files)[0].warnings).toEqual([]);
  });

  test.each(["osu", "quaver", "ssc"])("takes its sounds, background and tempos to %s", (to) => {
    const shared = ({ assets, background, charts: [{ notes, samples, timing }] }) => ({
      background: assets.get(background),
      keysounds: notes.flatMap(({ sounds = [] }) => sounds.map(({ file }) => assets.get(file))),
      samples: samples.map(({ time, file }) => [Math.round(time * 1000), assets.get(file)]),
      tempos: timing.tempos.map(({ bpm }) => bpm),
    });
    expect(shared(convert(song, to))).toEqual(shared(song));
  });

  test("is edited in place", async () => {
    const files = filesOf(SETS[from]);
    const edited = [];
    for await (const result of editSongs(files, {
      shift: 0.009,
      mirror: "reverse",
      set: { title: "New: #1" },
    }))
      edited.push(result);
    expect(edited).toMatchObject([{ changes: expect.any(Map) }]);
    const [{ song: after }] = read(new Map([...files, ...edited[0].changes]));
    expect([after.title, after.spellings]).toEqual(["New: #1", undefined]);
    expect(after.charts[0].timing.start).toBeCloseTo(song.charts[0].timing.start + 0.009, 6);
    expect(after.charts[0].timing.scrolls).toEqual(song.charts[0].timing.scrolls);
  });
});

test("both spellings of a title cross between osu! and StepMania, and Quaver gets the romanised one", () => {
  const simfile = convert(read(SETS.osu)[0].song, "ssc");
  const spellings = { title: { native: "提灯", romanised: "Chouchin // Lantern" } };
  expect(simfile).toMatchObject({ title: "提灯", spellings });
  expect([convert(simfile, "osu").spellings, convert(simfile, "quaver").title]).toEqual([
    spellings,
    "Chouchin // Lantern",
  ]);
});

test("an .osu with one tempo and truncated times gives a simfile with one tempo", () => {
  const objects = Array.from(
    { length: 600 },
    (_, i) => `${(i % 4) * 128},192,${Math.floor(342 + (i * 15_000) / 173)},1,0`,
  );
  const [{ song }] = read({ "a.osu": mania(objects, [`342,${60_000 / 173}`]) });
  expect(convert(song, "ssc").charts[0].timing.tempos).toEqual([{ beat: 0, bpm: 173 }]);
});

describe("a map whose notes were rounded off their beats", () => {
  const objects = Array.from({ length: 400 }, (_, i) => {
    const time = 1000 + i * 125 + [0, 1, -1][i % 3];
    return `${(i % 4) * 128},192,${time},128,0,${time + 250}:0:0:0:0:`;
  });
  const [{ song }] = read({ "a.osu": mania(objects, ["0,500"]) });
  const timesOf = ({ charts }) => charts[0].notes.map(({ time }) => time);

  test.each(["ssc", "sm"])("keeps its one tempo as %s, and says that they moved", (to) => {
    const [{ timing, notes }] = convert(song, to).charts;
    expect(timing.tempos).toEqual([{ beat: 0, bpm: 120 }]);
    expect(notes.map(({ beat, endBeat }) => [beat, endBeat])).toEqual(
      objects.map((_, i) => [2 + i / 4, 2.5 + i / 4]),
    );
    expect(writeSong(song, to).losses).toContainEqual(
      expect.objectContaining({ code: "notes-snapped", severity: "detail" }),
    );
  });

  test("keeps its times in a game that goes by time", () => {
    expect(timesOf(convert(song, "quaver"))).toEqual(timesOf(song));
  });
});

test("notes that are meant to be between beats keep their times in a simfile", () => {
  const times = Array.from({ length: 100 }, (_, i) => 1000 + i * 107);
  const objects = times.map((time) => `0,192,${time},1,0`);
  const [{ song }] = read({ "a.osu": mania(objects, ["0,500"]) });
  const { notes } = convert(song, "ssc").charts[0];
  const moves = notes.map(({ time }, i) => Math.abs(time * 1000 - times[i]));
  expect(Math.max(...moves)).toBeLessThanOrEqual(1);
});

test("a set has ASCII names, distinct difficulties, and its cover as the background", () => {
  const twice = sm("猫", "#MUSIC:歌.ogg;#JACKET:é.png;") + sm().slice(sm().indexOf("#NOTES"));
  const [{ song }] = read({ "a.sm": twice, "歌.ogg": ogg(), "é.png": png() });
  const written = writeSong(song, "osu");
  expect(entriesOf(written).paths).toEqual([
    "file.ogg",
    "e.png",
    "Unknown - Untitled (Unknown) [Easy].osu",
    "Unknown - Untitled (Unknown) [Easy 2].osu",
  ]);
  expect(read(written.files)[0].song).toMatchObject({ title: "猫", background: "e.png" });
});

describe("an .osz", () => {
  const other = (from, to) => lantern.replace(from, to).replace("Version:Hard", "Version:Other");
  const songsIn = (more) => read({ "a.osz": zipOf({ ...SETS.osu, ...more }) });

  test("is a song for each piece of music, and for each title", () => {
    const found = songsIn({
      "b.osu": other("lantern.ogg", "b.ogg"),
      "b.ogg": ogg("b"),
      "c.osu": other("Title:Chouchin", "Title:C"),
      "d.osu": other("", ""),
    });
    expect(found.map(({ song }) => [song.audio, song.charts.length])).toEqual([
      ["lantern.ogg", 2],
      ["b.ogg", 1],
      ["lantern.ogg", 1],
    ]);
  });

  test("skips taiko with a warning, and fails by name if it has nothing else", () => {
    const taiko = other("Mode: 3", "Mode: 1");
    expect(songsIn({ "t.osu": taiko })[0].warnings).toMatchObject([
      { code: "mode-skipped", where: '"t.osu"' },
    ]);
    expect(
      readSongs(filesOf({ "t.osz": zipOf({ "t.osu": taiko }) })).failures[0].error.message,
    ).toMatch(/osu!taiko/);
  });

  test("has its taiko maps and its storyboard shifted too", async () => {
    const files = filesOf({
      ...SETS.osu,
      "t.osu": other("Mode: 3", "Mode: 1"),
      "a.osb": "[Events]\n F,0,100,200,1\n",
    });
    const changed = {};
    for await (const { changes } of editSongs(files, { shift: 0.009 })) {
      for (const [path, bytes] of changes) changed[path] = textOf(bytes);
    }
    expect(changed["t.osu"]).toMatch(/Mode: 1.*\n64,192,3259,1,0/s);
    expect(changed["a.osb"]).toBe("[Events]\n F,0,109,209,1\n");
  });

  test("keeps a difficulty's own background", () => {
    const [{ song }] = songsIn({
      "b.osu": other("night, sky.png", "day.png"),
      "day.png": png("day"),
    });
    const zip = entriesOf(writeSong(song, "osu"));
    expect(textOf(zip.load(zip.paths.find((path) => path.includes("[Other]"))))).toContain(
      '0,0,"day.png"',
    );
    expect(zip.load("day.png")).toEqual(png("day"));
  });

  test("keeps its storyboard, whose sounds play once", () => {
    const [{ song }] = songsIn({ "a.osb": '[Events]\nSample,500,0,"bell.wav",100\n' });
    const times = ({ charts: [{ samples }] }) => samples.map(({ time }) => time);
    expect([times(song), times(convert(song, "osu"))]).toEqual([
      [0.5, 2.5],
      [0.5, 2.5],
    ]);
  });
});

test("a keysounded map without a track gets its music mixed for a game without keysounds", async () => {
  const notes = [500, 1250].map((ms) => `0,192,${ms},1,0,0:0:0:100:click.wav`);
  const map = mania(
    notes,
    undefined,
    '[General]\nAudioFilename: virtual\n[Events]\nSample,2000,0,"click.wav",100',
  );
  const [{ song, warnings }] = read({
    "a.osu": map,
    "click.ogg": await clickTrack("vorbis", [0], { seconds: 0.1 }),
  });
  const written = await finishSong(song, "sspm");
  const [{ song: mixed }] = read(written.files);
  expect([warnings, codes(written.mended)]).toEqual([
    [],
    expect.arrayContaining(["keysounds-mixed"]),
  ]);
  expect(await findClicks(mixed.assets.get(mixed.audio))).toEqual(nearTimes([0.5, 1.25, 2]));
});

describe("scroll velocities that are shorter than a simfile's tick", () => {
  const velocities = [
    [1000, 500],
    [1002, 1],
    [2004, 500],
    [2006, 1],
    [2503, -80],
    [2513, 2],
  ];
  const text = `Mode: Keys4\nBPMDoesNotAffectScrollVelocity: true\nInitialScrollVelocity: 1
TimingPoints:\n- Bpm: 120\nSliderVelocities:
${velocities.map(([time, ratio]) => `- StartTime: ${time}\n  Multiplier: ${ratio}`).join("\n")}
HitObjects:\n- StartTime: 500\n  Lane: 1\n`;
  const drawnAt = ({ charts: [{ timing }] }, beat) =>
    timing.scrolls.reduce((sum, { beat: from, ratio }, i) => {
      const change = ratio - (timing.scrolls[i - 1]?.ratio ?? 1);
      return sum + change * Math.max(beat - from, 0);
    }, beat);

  test("are reported", () => {
    const [{ song }] = read({ "a.qua": text });
    expect(codes(writeSong(song, "ssc").losses)).toContain("scrolling-evened");
  });

  test.each([2, 3, 4, 4.5, 5, 6])("draw beat %d as far along", (beat) => {
    const [{ song }] = read({ "a.qua": text });
    expect(drawnAt(convert(song, "ssc"), beat)).toBeCloseTo(drawnAt(song, beat), 1);
  });
});

test.each(["osu", "rhm"])("absurd timing is written to %s as its reader takes it", (to) => {
  const timing = "#STOPS:8=10000000;#BPMS:0=120,4=9000000,5=120,12=90;";
  const [{ song }] = read({ "a.ssc": `${timing}#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:1000;` });
  expect(read(writeSong(song, to).files)[0].warnings).toEqual([]);
});
