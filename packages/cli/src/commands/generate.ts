import { join } from "node:path";
import type { Chart, Song } from "@rhythmkit/chart";
import { type SongWriter, safeFileName } from "@rhythmkit/chart/format";
import { chartStats, rateChart } from "@rhythmkit/charting";
import { type FormatId, finishSong, WRITERS } from "@rhythmkit/convert";
import { LOW_CONFIDENCE } from "@rhythmkit/media";
import { type Command, InvalidArgumentError } from "commander";
import { checkFolder, guardInputs } from "../batch/guards.ts";
import { saveFiles } from "../batch/staging.ts";
import { printSummary } from "../batch/summary.ts";
import { type ComposeFlags, composeSong } from "../compose-song.ts";
import { failureAt } from "../disk.ts";
import { EXIT } from "../exit.ts";
import { addJsonOption } from "../options.ts";
import {
  print,
  printFailure,
  printJson,
  printWrapped,
  songName,
  terminalWidth,
} from "../terminal/print.ts";
import { table } from "../terminal/table.ts";
import { grouped } from "../terminal/text.ts";
import { addFormatList, checkLanes, formatOption, parseCount } from "./convert.ts";

interface GenerateFlags extends ComposeFlags {
  to: FormatId;
  out: string;
  force?: boolean;
  verbose?: boolean;
  json?: boolean;
}

export function addGenerateCommand(program: Command): void {
  const command = program
    .command("generate")
    .summary("make five difficulties from an audio file")
    .description(
      'Find the tempo and the sounds of an audio file, and make a song with five difficulties. A file named "Artist - Title" gives both names.',
    )
    .argument("<audio>", "an Ogg, MP3, FLAC or WAV file")
    .addOption(formatOption().makeOptionMandatory())
    .requiredOption("--out <dir>", "the folder to put the song in")
    .option("--lanes <count>", "how many lanes, in a game that has them (default: 4)", parseCount)
    .option("--bpm <tempo>", "the tempo, in place of the one that is found", parseBpm)
    .option("--offset <seconds>", "when a beat falls in the audio, as 0.25 or 250ms", parseOffset)
    .option("--seed <text>", "choose other patterns")
    .option("--force", "replace files that are already there")
    .option("--verbose", "list all that changed in writing the song")
    .action(generate);
  addJsonOption(addFormatList(command));
}

function parseBpm(text: string): number {
  const bpm = Number(text);
  if (bpm >= 10 && bpm <= 1000) return bpm;
  throw new InvalidArgumentError("Expected a number from 10 to 1000.");
}

function parseOffset(text: string): number {
  const [, number, unit] = /^([+-]?\d*\.?\d+)(m?s)?$/.exec(text) ?? [];
  if (!number) throw new InvalidArgumentError("Expected seconds, such as 0.25, or 250ms.");
  return Number(number) / (unit === "ms" ? 1000 : 1);
}

async function generate(path: string, flags: GenerateFlags): Promise<void> {
  checkLanes(flags);
  checkFolder(flags.out);
  const writer = WRITERS.find(({ format }) => format.id === flags.to) as SongWriter;
  try {
    const { song, tempo } = await composeSong(path, writer, flags);
    const written = await save(song, path, writer, flags);
    const charts = song.charts.map(describeChart);
    const warnings = tempo.confidence < LOW_CONFIDENCE ? [UNSURE] : [];
    const report = { path, format: flags.to, title: song.title, ...written, warnings };
    if (flags.json) return printJson({ songs: [{ ...report, ...tempo, charts }], failures: [] });

    printWrapped(songName(song), "", "bold");
    print(`${Number(tempo.bpm.toFixed(3))} BPM, first beat at ${tempo.firstBeat.toFixed(3)} s\n`);
    printCharts(charts);
    printSummary({ songs: [report], skipped: [], failures: [], interrupted: false }, flags);
  } catch (error) {
    const failure = failureAt(path, error);
    process.exitCode = EXIT.failed;
    if (flags.json) printJson({ songs: [], failures: [failure] });
    else printFailure(failure);
  }
}

const UNSURE = {
  code: "unsure-tempo",
  message: "The beat is unclear or changes, so check the tempo; --bpm and --offset set it",
  count: 1,
};

async function save(song: Song, input: string, writer: SongWriter, flags: GenerateFlags) {
  const name = safeFileName(song.title, song.id);
  const { files, losses, mended } = await finishSong(song, flags.to, { name, lanes: flags.lanes });
  const names = writer.selfContained ? [...files.keys()] : [name];
  const prefix = writer.selfContained ? "" : `${name}/`;
  guardInputs([input], flags.out)(names);
  const placed = new Map([...files].map(([file, bytes]) => [prefix + file, bytes]));
  saveFiles(flags.out, placed, flags.force ?? false);
  return { output: names.map((each) => join(flags.out, each)), losses, mended };
}

function describeChart(chart: Chart) {
  return { name: chart.name, notes: chartStats(chart).notes, rating: rateChart(chart) };
}

function printCharts(charts: ReturnType<typeof describeChart>[]): void {
  const lines = table(
    [
      { title: "Chart", cell: ({ name }) => name },
      { title: "Notes", cell: ({ notes }) => grouped(notes), align: "right" },
      { title: "Rating", cell: ({ rating }) => rating.toFixed(1), align: "right" },
    ],
    charts,
    terminalWidth(),
  );
  print(`${lines.join("\n")}\n`);
}
