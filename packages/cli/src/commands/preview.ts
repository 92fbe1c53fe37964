import { basename, dirname } from "node:path";
import { type Chart, ChartError, type Song } from "@rhythmkit/chart";
import { describeValue, encodeText } from "@rhythmkit/chart/format";
import { type Failure, type Found, toGrid } from "@rhythmkit/convert";
import type { Command } from "commander";
import { saveFiles } from "../batch/staging.ts";
import { failureAt } from "../disk.ts";
import { CommandError, EXIT } from "../exit.ts";
import { addJsonOption, addReadOptions } from "../options.ts";
import { drawChart } from "../preview/draw.ts";
import { type ReadFlags, scanPaths } from "../songs.ts";
import { fieldName, printFailure, printJson, printWrapped, songName } from "../terminal/print.ts";

interface PreviewFlags extends ReadFlags {
  out: string;
  chart?: string;
  grid?: boolean;
  force?: boolean;
}

export function addPreviewCommand(program: Command): void {
  const command = program
    .command("preview")
    .summary("draw a chart as an SVG picture")
    .description("Draw a chart's notes, and its density over time, as an SVG picture.")
    .argument("<path>", "a chart file, song folder or zip with one song")
    .requiredOption("--out <file>", "the SVG file to write")
    .option("--chart <name>", "a chart's name, or its number from 1 (default: the fullest)")
    .option("--grid", "draw a lane chart as it would be converted to the grid")
    .option("--force", "replace the file if it is already there")
    .action(preview);
  addJsonOption(addReadOptions(command));
}

function preview(path: string, flags: PreviewFlags): void {
  checkFile(flags.out);
  const [first, second] = scanPaths([path], { ...flags, assets: false });
  const failure = [first, second].find((result) => result !== undefined && "error" in result);
  if (failure) fail(failure, flags);
  else if (second) {
    const message = `${path} holds several songs; name one, such as ${first?.path}`;
    throw new CommandError(message, EXIT.usage);
  } else {
    try {
      draw((first as Found).song, flags);
    } catch (error) {
      fail(failureAt(path, error), flags);
    }
  }
}

function fail(failure: Failure, { json }: PreviewFlags): void {
  process.exitCode = EXIT.failed;
  if (json) printJson({ failures: [failure] });
  else printFailure(failure);
}

function draw(song: Song, flags: PreviewFlags): void {
  const chosen = chooseChart(song, flags.chart);
  const chart = flags.grid ? toGrid(chosen).chart : chosen;
  const { out } = flags;
  const files = new Map([[basename(out), encodeText(drawChart(song, chart))]]);
  saveFiles(dirname(out), files, Boolean(flags.force));

  if (flags.json) printJson({ title: song.title, chart: chart.name, output: out, failures: [] });
  else printWrapped(`Drew ${chart.name} (${fieldName(chart)}) of ${songName(song)} in ${out}.`);
}

/** Only a picture is ever replaced, so `--force` cannot hit the chart itself. */
function checkFile(out: string): void {
  if (/.\.svg$/i.test(out)) return;
  const message = `--out: expected a file name that ends in .svg, got ${describeValue(out)}`;
  throw new CommandError(message, EXIT.usage);
}

function chooseChart(song: Song, wanted: string | undefined): Chart {
  const { charts } = song;
  if (charts.length === 0)
    throw new ChartError("invalid-input", `${songName(song)} has no charts to draw`);
  if (wanted === undefined) {
    return charts.reduce((most, each) => (each.notes.length > most.notes.length ? each : most));
  }
  const named = charts.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const chart = named ?? charts[Number(wanted) - 1];
  if (chart) return chart;
  const choices = charts.map(({ name }, index) => `${index + 1} ${describeValue(name)}`).join(", ");
  throw new CommandError(`No chart is ${describeValue(wanted)}; there are ${choices}`, EXIT.usage);
}
