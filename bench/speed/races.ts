import type { Chart } from "@rhythmkit/chart";
import { simulate } from "@rhythmkit/judge-core";
import { writeOsu } from "@rhythmkit/osu";
import { writeSsc } from "@rhythmkit/ssc";
import { writeSspm } from "@rhythmkit/sspm";
import { inFreshProcess, type Took, timed } from "../measure.ts";
import { circlingMoves, steadyGrid, variedGrid, variedLanes } from "../songs.ts";
import { findFiles, saveFiles } from "./files.ts";
import type { ReaderName } from "./readers.ts";

/** Our work beside a baseline's. */
export interface Race {
  /** What both sides are given. */
  input: string;
  baselineName: string;
  ours(): Took;
  baseline(): Took;
  /** How many times as fast we have to be. */
  target: number;
}

/** Where real files are, if anywhere, and where made-up ones go. */
export interface Folders {
  real: string | undefined;
  scratch: string;
}

const GRID_MAPS = 10;
const GRID_NOTES = 48_000;
const MADE_UP_SONGS = 200;
const WARM_UP_ROUNDS = 10;

const side = (reader: ReaderName, paths: string[]) => () =>
  inFreshProcess<Took>("speed/side", [reader, ...paths]);

async function simfileRace({ real, scratch }: Folders): Promise<Race> {
  // simfile-parser knows only dance pads.
  const isDance = (bytes: Buffer) => bytes.includes("dance-single");
  const readers: ReaderName[] = ["readSsc", "simfile-parser"];
  const found = real ? await findFiles(real, ["sm", "ssc"], readers, isDance) : [];
  const makeUp = (seed: number) => writeSsc(variedLanes(2_500, seed)).bytes;
  const paths = found.length > 0 ? found : saveFiles(scratch, "ssc", MADE_UP_SONGS, makeUp);
  return {
    input: `${paths.length} ${paths === found ? "real" : "made-up"} simfiles`,
    baselineName: "simfile-parser",
    ours: side("readSsc", paths),
    baseline: side("simfile-parser", paths),
    target: 2.5,
  };
}

async function osuRace({ real, scratch }: Folders): Promise<Race> {
  const found = real ? await findFiles(real, ["osu"], ["readOsu", "rosu-pp-js"]) : [];
  const makeUp = (seed: number) => writeOsu(variedLanes(1_500, seed)).bytes;
  const paths = found.length > 0 ? found : saveFiles(scratch, "osu", MADE_UP_SONGS, makeUp);
  return {
    input: `${paths.length} ${paths === found ? "real" : "made-up"} maps`,
    baselineName: "rosu-pp-js",
    ours: side("readOsu", paths),
    baseline: side("rosu-pp-js", paths),
    target: 0.7,
  };
}

/** Only the two keys that a note needs, so that the baseline has the least to do. */
function compactMapJson(seed: number): string {
  const notes = variedGrid(GRID_NOTES, seed).charts.flatMap((chart) =>
    chart.field === "grid"
      ? chart.notes.map(({ time, x, y }) => ({ t: time, cell: x + 3 * y }))
      : [],
  );
  return JSON.stringify({ title: "Bench", bpm: 150, difficulties: [{ name: "Hard", notes }] });
}

function gridRace(scratch: string, reader: "readSspm" | "readMapJson", target: number): Race {
  const texts = saveFiles(scratch, "json", GRID_MAPS, compactMapJson);
  const makeSspm = (seed: number) => writeSspm(variedGrid(GRID_NOTES, seed)).bytes;
  const paths = reader === "readSspm" ? saveFiles(scratch, "sspm", GRID_MAPS, makeSspm) : texts;
  return {
    input: `${GRID_MAPS} maps of ${GRID_NOTES.toLocaleString("en")} notes`,
    baselineName: "JSON.parse",
    ours: side(reader, paths),
    baseline: side("JSON.parse", texts),
    target,
  };
}

/** A server judges all day, so this race is warm, and in one process. */
function judgeRace(): Race {
  const song = steadyGrid(1_800);
  const inputs = circlingMoves(180_000);
  const text = JSON.stringify(inputs);
  const ours = () => timed(() => simulate(song, song.charts[0] as Chart, inputs));
  const baseline = () => timed(() => JSON.parse(text));
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    ours();
    baseline();
  }
  return { input: "180,000 inputs, warm", baselineName: "JSON.parse", ours, baseline, target: 5 };
}

export const RACES: Record<string, (folders: Folders) => Race | Promise<Race>> = {
  readSsc: simfileRace,
  readSspm: ({ scratch }) => gridRace(scratch, "readSspm", 0.7),
  readMapJson: ({ scratch }) => gridRace(scratch, "readMapJson", 0.5),
  readOsu: osuRace,
  simulate: judgeRace,
};
