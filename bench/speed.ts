import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Chart } from "@rhythmkit/chart";
import { decodeText, fileExtension } from "@rhythmkit/chart/format";
import { simulate } from "@rhythmkit/judge-core";
import { readMapJson } from "@rhythmkit/map-format";
import { readSsc, writeSm, writeSsc } from "@rhythmkit/ssc";
import { readSspm, writeSspm } from "@rhythmkit/sspm";
// The package's entry point reads from disk, so its parsers are taken by path.
import { parseSm } from "../node_modules/simfile-parser/dist/parsers/parseSm.js";
import { parseSsc } from "../node_modules/simfile-parser/dist/parsers/parseSsc.js";
import { setErrorTolerance } from "../node_modules/simfile-parser/dist/util.js";
import type { Work } from "./measure.ts";
import { circlingMoves, steadyGrid, steadyLanes } from "./songs.ts";

/** Our work beside a baseline, and how many times as fast it has to be. */
export interface Race {
  name: string;
  baselineName: string;
  ours: Work;
  baseline: Work;
  target: number;
}

interface Sample {
  extension: string;
  bytes: Uint8Array;
}

/** The four races, on a folder's simfiles and its `.sspm` with most notes, or on made-up songs. */
export function listRaces(folder?: string): Race[] {
  const samples = folder ? loadSamples(folder) : makeSamples();
  const simfiles = samples.filter(({ extension }) => extension !== "sspm");
  const maps = samples.filter(({ extension }) => extension === "sspm");
  return [...simfileRace(simfiles), ...gridRaces(maps), judgeRace()];
}

function loadSamples(folder: string): Sample[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => ["sm", "ssc", "sspm"].includes(fileExtension(path)))
    .map((path) => ({
      extension: fileExtension(path),
      bytes: new Uint8Array(readFileSync(join(folder, path))),
    }));
}

function makeSamples(): Sample[] {
  return [
    { extension: "sm", bytes: writeSm(steadyLanes(20_000)).bytes },
    { extension: "ssc", bytes: writeSsc(steadyLanes(20_000)).bytes },
    { extension: "sspm", bytes: writeSspm(steadyGrid(50_000)).bytes },
  ];
}

function simfileRace(samples: Sample[]): Race[] {
  if (samples.length === 0) return [];
  setErrorTolerance("ignore");
  const files = samples.map(({ extension, bytes }) => ({
    text: decodeText(bytes),
    parse: extension === "sm" ? parseSm : parseSsc,
  }));
  const baseline = () => {
    for (const { text, parse } of files) {
      try {
        parse(text);
      } catch {
        // It refuses some real files. Giving up early only favours it.
      }
    }
  };
  const ours = () => {
    for (const { text } of files) readSsc(text);
  };
  const name = `readSsc, ${files.length} files`;
  return [{ name, baselineName: "simfile-parser", ours, baseline, target: 4 }];
}

function gridRaces(samples: Sample[]): Race[] {
  const [largest] = samples
    .map(({ bytes }) => ({ bytes, chart: readSspm(bytes).song.charts[0] as Chart }))
    .sort((a, b) => b.chart.notes.length - a.chart.notes.length);
  if (largest?.chart.field !== "grid") return [];

  // Only the two keys that a note needs, so that the baseline has the least to do.
  const cellOf = (position: number) => Math.min(Math.max(Math.round(position), 0), 2);
  const notes = largest.chart.notes.map(({ time, x, y }) => ({
    t: time,
    cell: cellOf(x) + 3 * cellOf(y),
  }));
  const text = JSON.stringify({
    title: "Bench",
    bpm: 150,
    difficulties: [{ name: "Hard", notes }],
  });
  const json = { baselineName: "JSON.parse", baseline: () => JSON.parse(text) };
  const size = `${notes.length.toLocaleString("en")} notes`;
  return [
    { ...json, name: `readSspm, ${size}`, ours: () => readSspm(largest.bytes), target: 1.5 },
    { ...json, name: `readMapJson, ${size}`, ours: () => readMapJson(text), target: 0.5 },
  ];
}

function judgeRace(): Race {
  const song = steadyGrid(1_800);
  const inputs = circlingMoves(180_000);
  const text = JSON.stringify(inputs);
  return {
    name: "simulate, 1,800 notes and 180,000 moves",
    baselineName: "JSON.parse",
    ours: () => simulate(song, song.charts[0] as Chart, inputs),
    baseline: () => JSON.parse(text),
    target: 3,
  };
}
