import { createTiming } from "@rhythmkit/chart";
import { applyEdit, removeNotes, retime } from "@rhythmkit/chart/edit";
import { expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { parseSsc, readSsc, writeSsc } from "./index.ts";

const TEXT = `#TITLE:夜;#TITLETRANSLIT:Yoru;#ARTIST:Ana;#ARTISTTRANSLIT:Ana;#BACKGROUND:sky.png;
#BPMS:0=120;#DISPLAYBPM:100:140;#SAMPLELENGTH:12.0;#KEYSOUNDS:a.wav,b.wav;#LABELS:2=Drop;
#BGCHANGES:2=v.avi=1.000=0=0=0;#ATTACKS:TIME=1.0:LEN=2.0:MODS=drunk;
#NOTEDATA:;#STEPSTYPE:dance-single;#RADARVALUES:0.5,0.2;#NOTES:
1[0]000
0K[1]00
001K[7]
0000
;`;
const read = () => readSsc(TEXT).song;
const textOf = (song) => Buffer.from(writeSsc(song).bytes).toString();
const withChart = (song, edit) => ({ ...song, charts: [edit(song.charts[0])] });

test("the model gets spellings, the background and sounds", () => {
  const song = read();
  expect(song.spellings).toEqual({ title: { native: "夜", romanised: "Yoru" } });
  expect(song.background).toBe("sky.png");
  expect(song.charts[0].notes.map(({ sounds }) => sounds)).toEqual([
    [{ file: "a.wav" }],
    undefined,
  ]);
  expect(song.charts[0].samples).toMatchObject([{ time: 0.5, file: "b.wav" }]);
  expect(writeSsc(song).losses).toEqual([]);
});

test("a stored song that has all this only in extra is written the same", () => {
  const added = /^(spellings|background|sounds|samples|asRead)$/;
  const stored = JSON.parse(
    JSON.stringify(read(), (key, value) => (added.test(key) ? undefined : value)),
  );
  expect(textOf(stored)).toBe(textOf(read()));
});

test("another game's song brings them along", () => {
  const notes = [laneNote(0, 0, { sounds: [{ file: "a.wav", volume: 0.5 }, { file: "c.wav" }] })];
  const chart = laneChart(notes, {
    timing: createTiming(120),
    samples: [{ time: 0, file: "b.wav" }],
  });
  const spellings = { title: { native: "夜", romanised: "Yoru" } };
  const { bytes, losses } = writeSsc(
    songOf(chart, { title: "Yoru", spellings, background: "x.png" }),
  );
  expect(readSsc(bytes).song).toMatchObject({
    title: "夜",
    spellings,
    background: "x.png",
    charts: [{ notes: [{ sounds: [{ file: "a.wav" }] }], samples: [{ time: 0, file: "b.wav" }] }],
  });
  expect(codes(losses)).toEqual(["keysounds-dropped", "volumes-dropped"]);
});

const silenced = (chart) => ({
  ...chart,
  samples: [],
  notes: chart.notes.map((note) => ({ ...note, sounds: undefined })),
});

test.each([
  [
    "a shift",
    (song) => applyEdit(song, { shift: 0.25 }),
    ["TIME=1.25:LEN=2.0", "LENGTH:12.0", "RADAR"],
    [],
  ],
  [
    "a rate",
    (song) => applyEdit(song, { rate: 2 }),
    ["TIME=0.5:LEN=1.0", "LENGTH:6.0", "BPM:200:280", "2=v.avi=2.000", "0K[1]00"],
    ["RADAR"],
  ],
  ["a mirror", (song) => applyEdit(song, { mirror: "reverse" }), ["0001[0]\n00K[1]0\nK[7]100"], []],
  ["new names", (song) => ({ ...song, title: "Day", artist: "Bo" }), [], ["TRANSLIT"]],
  [
    "a new tempo",
    (song) => withChart(song, (chart) => retime(chart, createTiming(60), "keep-times")),
    ["LABELS:1=Drop", "CHANGES:1=v.avi", "TIME=1.0"],
    ["DISPLAYBPM"],
  ],
  ["a removed note", (song) => withChart(song, (chart) => removeNotes(chart, [1])), [], ["RADAR"]],
  ["removed sounds", (song) => withChart(song, silenced), ["1000\n0000\n001K[7]"], []],
])("the kept tags follow %s", (_, edit, present, absent) => {
  const text = textOf(edit(read()));
  for (const part of present) expect(text).toContain(part);
  for (const part of absent) expect(text).not.toContain(part);
});

test("a song's own timing follows its edits", () => {
  const { song } = readSsc("#TITLE:Loop;#OFFSET:-1;#BPMS:0=100;#STOPS:1=1;");
  expect(textOf(applyEdit(song, { shift: 1, rate: 2 }))).toContain(
    "#OFFSET:-1.000;\n#BPMS:0.000=200.000;\n#STOPS:1.000=0.500;",
  );
});

test.each([
  [{ extra: { ssc: 5 } }, {}, {}, "extra.ssc"],
  [{ extra: { ssc: { tags: "x" } } }, {}, {}, "extra.ssc.tags"],
  [{ extra: { ssc: { timing: { start: 0 } } } }, {}, {}, "extra.ssc.timing.tempos"],
  [{}, { extra: { ssc: { autoKeysounds: [null] } } }, {}, "extra.ssc.autoKeysounds[0]"],
  [{}, {}, { extra: { ssc: { keysound: "1" } } }, "extra.ssc.keysound"],
])("a malformed extra is named (%#)", (song, chart, note, where) => {
  const error = errorOf(() => writeSsc(songOf(laneChart([laneNote(1, 0, note)], chart), song)));
  expect(error).toMatchObject({ code: "invalid-value", where });
});

test("a note without a kind is a tap", () => {
  expect(textOf(songOf(laneChart([{ time: 0, duration: 0, lane: 1 }])))).toContain("\n0100\n");
});

test("an ArrayBuffer is read as bytes are", () => {
  const { buffer } = new TextEncoder().encode(`\ufeff${TEXT}`);
  expect([readSsc(buffer).song, parseSsc(buffer).bom]).toEqual([read(), true]);
});
