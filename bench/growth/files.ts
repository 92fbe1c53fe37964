import { encodeText } from "@rhythmkit/chart/format";
import type { FormatId, ReadFormatId } from "@rhythmkit/convert";
import { listOf } from "../songs.ts";

/** A song's files by path: text as it is, and anything else as JSON. */
type Files = Record<string, unknown>;
type Shapes = Record<string, (size: number) => Files>;

export function encodeFiles(files: Files): Map<string, Uint8Array> {
  const textOf = (file: unknown) => (typeof file === "string" ? file : JSON.stringify(file));
  return new Map(Object.entries(files).map(([path, file]) => [path, encodeText(textOf(file))]));
}

/** `make` is given each note's time, in seconds or beats. */
const steadyAndStacked = (make: (times: number[]) => Files, label = ""): Shapes => ({
  [`${label}steady notes`]: (size) => make(listOf(size, (i) => 1 + i / 8)),
  [`${label}notes at one instant`]: (size) => make(listOf(size, () => 1)),
});

const dwi = (steps: string, changes: string[] = []) => ({
  "bench.dwi": `#TITLE:Bench;#BPM:150;#CHANGEBPM:${changes.join()};#SINGLE:BASIC:3:${steps};`,
});

const fnf = (song: object) => ({ "bench.json": { song: { song: "Bench", bpm: 120, ...song } } });

function fnfSection(times: number[], keys: number, header: object = {}): Files {
  const sectionNotes = times.map((time, i) => [time * 1000, i % (2 * keys), 0]);
  return fnf({ ...header, notes: [{ mustHitSection: true, sectionNotes }] });
}

const psychV2 = (times: number[]) =>
  fnf({ format: "psych_v2", notes: times.map((time, i) => ({ t: time * 1000, d: i % 8 })) });

function codename(times: number[]): Files {
  const notes = times.map((time, i) => ({ time: time * 1000, id: i % 4, sLen: 0, type: 0 }));
  return {
    "songs/bench/meta.json": { displayName: "Bench", bpm: 120, difficulties: ["hard"] },
    "songs/bench/charts/hard.json": { codenameChart: true, strumLines: [{ type: 1, notes }] },
  };
}

const npk = (times: number[]) => ({
  "metadata.json": { songTitle: "Bench" },
  "chart.nch": { notes: times.map((time, i) => ({ t: time * 1000, x: (i % 3) - 1, y: 0 })) },
});

const vulnus = (times: number[]) => ({
  "meta.json": { _version: 1, _title: "Bench", _difficulties: ["hard.json"] },
  "hard.json": { _notes: times.map((_time, i) => ({ _time, _x: (i % 3) - 1, _y: 0 })) },
});

function beatSaber(beats: number[], bpmEvents: object[] = []): Files {
  const _difficultyBeatmaps = [{ _difficulty: "Hard", _beatmapFilename: "Hard.dat" }];
  const colorNotes = beats.map((b, i) => ({ b, x: i % 4, y: i % 3 }));
  return {
    "Info.dat": { _beatsPerMinute: 120, _difficultyBeatmapSets: [{ _difficultyBeatmaps }] },
    "Hard.dat": { version: "3.2.0", colorNotes, bpmEvents },
  };
}

function osuSliders(size: number): Files {
  const speeds = listOf(size, (i) => `${i * 400},${-50 - (i % 50)},4,1,0,100,0,0`);
  const sliders = listOf(size, (i) => `${i % 512},192,${i * 400},2,0,L|300:192,1,70`);
  const lines = ["[TimingPoints]", "0,400,4,1,0,100,1,0", ...speeds, "[HitObjects]", ...sliders];
  return { "bench.osu": `osu file format v14\n${lines.join("\n")}` };
}

/**
 * Files that no writer makes: those of each format that is only read, which the type insists on, and
 * dialects and shapes that a writer would merge or spread out.
 */
export const UNWRITTEN: Record<Exclude<ReadFormatId, FormatId>, Shapes> &
  Partial<Record<FormatId, Shapes>> = {
  ssc: {
    "one huge measure": (size) => ({
      "bench.ssc": `#BPMS:0=120;#NOTEDATA:;#STEPSTYPE:dance-single;
#NOTES:${"1000\n0010\n".repeat(size / 2)};`,
    }),
    "rows in one warp": (size) => ({
      "bench.ssc": `#VERSION:0.83;#BPMS:0=120;#WARPS:0=${size};#NOTEDATA:;#STEPSTYPE:dance-single;
#NOTES:${listOf(size / 4, () => "1000\n0100\n0010\n0001").join("\n,\n")};`,
    }),
  },
  dwi: {
    "steady notes": (size) => dwi("2468".repeat(size / 4)),
    "holds and tempo changes": (size) =>
      dwi(
        "4!4486".repeat(size / 4),
        listOf(size / 4, (i) => `${8 * (i + 1)}=${150 + (i % 50)}`),
      ),
  },
  fnf: {
    ...steadyAndStacked((times) => fnfSection(times, 4), "one section of "),
    ...steadyAndStacked((times) => fnfSection(times, 6, { mania: 1 }), "six keys of "),
    ...steadyAndStacked(psychV2, "psych_v2 with "),
  },
  "fnf-codename": steadyAndStacked(codename),
  osu: { "sliders, each at its own speed": osuSliders },
  npk: steadyAndStacked(npk),
  vulnus: steadyAndStacked(vulnus),
  "beat-saber": {
    ...steadyAndStacked(beatSaber),
    "a tempo change each beat": (size) =>
      beatSaber(
        listOf(size, (beat) => beat),
        listOf(size, (b) => ({ b, m: 200 + (b % 50) })),
      ),
  },
};
