import {
  type Chart,
  createTiming,
  type Field,
  type ReadResult,
  type Song,
  type WriteResult,
} from "@rhythmkit/chart";
import { mirrorChart, moveNotes, scaleSong, shiftSong } from "@rhythmkit/chart/edit";
import { fitTiming, generateCharts, lint, rateChart, toGrid, toLanes } from "@rhythmkit/charting";
import { readFnf, writeFnf } from "@rhythmkit/fnf";
import { autoplay, encodeReplay, simulate, verifyReplay } from "@rhythmkit/judge-core";
import { readMapJson, readMapZip, writeMapJson, writeMapZip } from "@rhythmkit/map-format";
import { readPhxm, readRhm, writePhxm, writeRhm } from "@rhythmkit/rhythia";
import { readSsc, writeSm, writeSsc } from "@rhythmkit/ssc";
import { readSoundSpaceText, readSspm, writeSoundSpaceText, writeSspm } from "@rhythmkit/sspm";
import { readTwx, writeTwx } from "@rhythmkit/twx";
import type { Work } from "./measure.ts";
import { hugeMeasure, SHAPES, stackedSection, warpedRows } from "./songs.ts";

/** One function on one shape of input. `prepare` makes the input, which is not measured. */
export interface GrowthCase {
  name: string;
  shape: string;
  prepare(size: number): Work;
}

type Job = (song: Song, chart: Chart) => Work;

function codecJobs(
  write: (song: Song) => WriteResult,
  read?: (bytes: Uint8Array) => ReadResult,
): Record<string, Job> {
  const writing: Job = (song) => () => write(song);
  if (!read) return { [write.name]: writing };
  const reading: Job = (song) => read.bind(undefined, write(song).bytes);
  return { [write.name]: writing, [read.name]: reading };
}

function judgeJobs(ruleset: string): Record<string, Job> {
  return {
    [`autoplay ${ruleset}`]: (song, chart) => () => autoplay(song, chart, { ruleset }),
    [`simulate ${ruleset}`]: (song, chart) => {
      const inputs = autoplay(song, chart, { ruleset });
      return () => simulate(song, chart, inputs, { ruleset });
    },
  };
}

const EITHER_FIELD: Record<string, Job> = {
  lint: (song) => () => lint(song),
  rateChart: (_, chart) => () => rateChart(chart),
  fitTiming: (_, chart) => () => fitTiming(chart),
  shiftSong: (song) => () => shiftSong(song, 0.009),
  scaleSong: (song) => () => scaleSong(song, 1.1),
  mirrorChart: (_, chart) => () => mirrorChart(chart),
  moveNotes: (_, chart) => () => moveNotes(chart, (_note, index) => index % 2 === 0, { time: 1 }),
  toLanes: (_, chart) => () => toLanes(chart, { lanes: 5 }),
  verifyReplay: (song, chart) => {
    const replay = encodeReplay(song, chart, autoplay(song, chart));
    return () => verifyReplay(song, chart, replay);
  },
};

const JOBS: Record<Field, Record<string, Job>> = {
  grid: {
    ...codecJobs(writeMapJson, readMapJson),
    ...codecJobs(writeMapZip, readMapZip),
    ...codecJobs(writeSspm, readSspm),
    ...codecJobs(writePhxm, readPhxm),
    ...codecJobs(writeRhm, readRhm),
    ...codecJobs(writeSoundSpaceText, readSoundSpaceText),
    ...judgeJobs("open-rhythm"),
    ...judgeJobs("sound-space"),
    ...EITHER_FIELD,
  },
  lanes: {
    ...codecJobs(writeSsc, readSsc),
    ...codecJobs(writeSm),
    ...codecJobs(writeTwx, readTwx),
    ...codecJobs(writeFnf, readFnf),
    ...judgeJobs("stepmania"),
    ...judgeJobs("fnf"),
    ...judgeJobs("twx"),
    ...judgeJobs("osu-mania"),
    ...judgeJobs("quaver"),
    toGrid: (_, chart) => () => toGrid(chart),
    "toGrid sound-space": (_, chart) => () => toGrid(chart, { style: "sound-space" }),
    ...EITHER_FIELD,
  },
};

/** Shapes that a writer merges or spreads out, given to the reader as a file of their own. */
const FILE_CASES: GrowthCase[] = [
  {
    name: "readSsc",
    shape: "one huge measure",
    prepare: (size) => readSsc.bind(undefined, hugeMeasure(size), {}),
  },
  {
    name: "readSsc",
    shape: "lane notes at one instant",
    prepare: (size) => readSsc.bind(undefined, warpedRows(size), {}),
  },
  {
    name: "readFnf",
    shape: "lane notes at one instant",
    prepare: (size) => readFnf.bind(undefined, stackedSection(size), {}),
  },
];

const GENERATING: GrowthCase = {
  name: "generateCharts",
  shape: "a sound on every 16th",
  prepare(size) {
    const onsets = Array.from({ length: size }, (_, i) => ({
      time: i / 10,
      strength: 1 + (i % 7),
    }));
    return () => generateCharts({ onsets, timing: createTiming(150) });
  },
};

/** Every function on every shape that it takes. */
export function listGrowthCases(): GrowthCase[] {
  const cases = Object.entries(SHAPES).flatMap(([shape, makeSong]) => {
    const { field } = makeSong(1).charts[0] as Chart;
    return Object.entries(JOBS[field])
      .filter(([name]) => !FILE_CASES.some((file) => file.name === name && file.shape === shape))
      .map(([name, job]) => ({
        name,
        shape,
        prepare(size: number) {
          const song = makeSong(size);
          return job(song, song.charts[0] as Chart);
        },
      }));
  });
  return [...cases, GENERATING, ...FILE_CASES];
}
