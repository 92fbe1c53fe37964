import { type Chart, createTiming, type Field, type Song } from "@rhythmkit/chart";
import {
  addNotes,
  mirrorChart,
  moveNotes,
  removeNotes,
  retime,
  scaleSong,
  shiftSong,
  snapNotes,
} from "@rhythmkit/chart/edit";
import { fitTiming, generateCharts, lint, rateChart, toGrid, toLanes } from "@rhythmkit/charting";
import { readSongs, WRITERS, writeSong } from "@rhythmkit/convert";
import {
  autoplay,
  encodeReplay,
  listRulesets,
  simulate,
  verifyReplay,
} from "@rhythmkit/judge-core";
import { findTempo, listen, measureSync } from "@rhythmkit/media";
import type { Work } from "../measure.ts";
import { eighthsOf, hearMinutes, makeMusic } from "../music.ts";
import { listOf, SHAPES } from "../songs.ts";
import { encodeFiles, UNWRITTEN } from "./files.ts";

/** One function on one shape of input. `prepare` makes the input, which is not measured. */
export interface GrowthCase {
  name: string;
  prepare(size: number): Work;
}

type Job = (song: Song, chart: Chart) => Work;

/** A job on each shape of song that it takes. */
function onShapes(name: string, job: Job, field?: Field): GrowthCase[] {
  return Object.entries(SHAPES)
    .filter(([, makeSong]) => !field || makeSong(1).charts[0]?.field === field)
    .map(([shape, makeSong]) => ({
      name: `${name}, ${shape}`,
      prepare(size) {
        const song = makeSong(size);
        return job(song, song.charts[0] as Chart);
      },
    }));
}

const allOnShapes = (jobs: Record<string, Job>, field?: Field) =>
  Object.entries(jobs).flatMap(([name, job]) => onShapes(name, job, field));

/** A refusal is quick at any size, and must not pass for a good result. */
const reading = (format: string, files: Map<string, Uint8Array>) => () => {
  const { songs, failures } = readSongs(files);
  if (songs.length === 0) throw new Error(`No ${format} song: ${failures[0]?.error.message}`);
  return songs;
};

const readers = [
  ...WRITERS.flatMap(({ format: { id, fields } }) =>
    onShapes(`read ${id}`, (song) => reading(id, writeSong(song, id).files), fields[0]),
  ),
  ...Object.entries(UNWRITTEN).flatMap(([id, shapes]) =>
    Object.entries(shapes).map(([shape, makeFiles]) => ({
      name: `read ${id}, ${shape}`,
      prepare: (size: number) => reading(id, encodeFiles(makeFiles(size))),
    })),
  ),
];

const writers = WRITERS.flatMap(({ format: { id, fields } }) =>
  onShapes(`write ${id}`, (song) => () => writeSong(song, id), fields[0]),
);

const withTiming = (chart: Chart): Chart => ({
  ...chart,
  timing: chart.timing ?? createTiming(150),
});
const isOdd = (_: unknown, index: number) => index % 2 === 1;

const edits = allOnShapes({
  addNotes: (_, chart) => () => addNotes(chart, chart.notes.filter(isOdd)),
  removeNotes: (_, chart) => () => removeNotes(chart, isOdd),
  moveNotes: (_, chart) => () => moveNotes(chart, isOdd, { time: 1 }),
  snapNotes: (_, chart) => () => snapNotes(withTiming(chart), 3),
  mirrorChart: (_, chart) => () => mirrorChart(chart),
  retime: (_, chart) => () => retime(withTiming(chart), createTiming(151), "keep-beats"),
  shiftSong: (song) => () => shiftSong(song, 0.009),
  scaleSong: (song) => () => scaleSong(song, 1.1),
});

const charting: GrowthCase[] = [
  ...allOnShapes({
    lint: (song) => () => lint(song),
    rateChart: (_, chart) => () => rateChart(chart),
    fitTiming: (_, chart) => () => fitTiming(chart),
    toLanes: (_, chart) => () => toLanes(chart, { lanes: 5 }),
  }),
  ...(["open-rhythm", "sound-space"] as const).flatMap((style) =>
    onShapes(`toGrid ${style}`, (_, chart) => () => toGrid(chart, { style }), "lanes"),
  ),
  {
    name: "generateCharts, a sound on every 16th",
    prepare(size) {
      const onsets = listOf(size, (i) => ({ time: i / 10, strength: 1 + (i % 7) }));
      return () => generateCharts({ onsets, timing: createTiming(150) });
    },
  },
];

function judgeCases(ruleset: string, field: Field): GrowthCase[] {
  const playing: Job = (song, chart) => () => autoplay(song, chart, { ruleset });
  const judging: Job = (song, chart) => {
    const inputs = autoplay(song, chart, { ruleset });
    return () => simulate(song, chart, inputs, { ruleset });
  };
  return allOnShapes({ [`autoplay ${ruleset}`]: playing, [`simulate ${ruleset}`]: judging }, field);
}

const judge = [
  ...listRulesets().flatMap(({ name, field }) => judgeCases(name, field)),
  ...onShapes("verifyReplay", (song, chart) => {
    const replay = encodeReplay(song, chart, autoplay(song, chart));
    return () => verifyReplay(song, chart, replay);
  }),
];

/**
 * The search for a tempo takes the square of the time that it looks at, and so looks at no more than
 * 150 seconds. Songs start at three minutes here, to show that the rest is in proportion.
 */
const minutesFor = (size: number) => Math.ceil((3 * size) / 1000);

const audio: GrowthCase[] = [
  { name: "listen", prepare: (size) => listen.bind(undefined, makeMusic(size / 200, 110)) },
  {
    name: "findTempo",
    prepare: (size) => findTempo.bind(undefined, hearMinutes(minutesFor(size)), {}),
  },
  {
    name: "measureSync",
    prepare(size) {
      const heard = hearMinutes(minutesFor(size));
      const times = eighthsOf(60 * minutesFor(size));
      return () => measureSync(heard, times);
    },
  },
];

export const GROUPS: Record<string, GrowthCase[]> = {
  Reading: readers,
  Writing: writers,
  Edits: edits,
  "Rating, lint and layout": charting,
  Judging: judge,
  "Audio analysis": audio,
};
