import type { Chart, Song } from "@rhythmkit/chart";
import { chartStats, type Found } from "@rhythmkit/convert";
import { chartHash } from "@rhythmkit/judge-core";
import type { Command } from "commander";
import { addExamples, addJsonOption, addReadOptions } from "../options.ts";
import { forEachSong, type ReadFlags } from "../songs.ts";
import {
  fieldName,
  print,
  printDiagnostics,
  printJson,
  printWrapped,
  songName,
  styled,
  terminalWidth,
} from "../terminal/print.ts";
import { type Column, table } from "../terminal/table.ts";
import { clock, counted, grouped } from "../terminal/text.ts";

export function addInfoCommand(program: Command): void {
  const command = program
    .command("info")
    .summary("list songs and charts with their statistics")
    .description("List songs and their charts, with statistics and the start of each chart hash.")
    .argument("<path...>", "chart files, song folders, packs or zips")
    .action(info);
  addJsonOption(addReadOptions(command));
  addExamples(command, "info song.sspm", 'info "My Pack" --json');
}

function info(paths: string[], flags: ReadFlags): void {
  const songs: SongInfo[] = [];
  const failures = forEachSong(paths, { ...flags, assets: false }, (found) => {
    const song = describeSong(found);
    if (!flags.json) printSong(song, songs.length === 0);
    songs.push(song);
  });
  if (flags.json) printJson({ songs, failures });
  else if (songs.length > 1) {
    const charts = songs.reduce((sum, song) => sum + song.charts.length, 0);
    print(`\n${counted(songs.length, "song")}, ${counted(charts, "chart")}`);
  }
}

type SongInfo = ReturnType<typeof describeSong>;
type ChartInfo = ReturnType<typeof describeChart>;

function describeSong({ song, path, format, warnings }: Found) {
  const { id, title, artist, bpm } = song;
  const charts = song.charts.map((chart) => describeChart(song, chart));
  return { path, format, id, title, artist, bpm, charts, warnings };
}

function describeChart(song: Song, chart: Chart) {
  const { name, authors, level, field } = chart;
  const lanes = chart.field === "lanes" ? chart.lanes : undefined;
  return { name, authors, level, field, lanes, ...chartStats(chart), hash: chartHash(song, chart) };
}

const figure = (title: string, expendable: number, cell: Column<ChartInfo>["cell"]) =>
  ({ title, expendable, cell, align: "right" }) as const;

const COLUMNS: Column<ChartInfo>[] = [
  { title: "Chart", cell: (chart) => chart.name || "(unnamed)" },
  { title: "Field", cell: fieldName, expendable: 1 },
  figure("Level", 4, (chart) => String(chart.level ?? "-")),
  figure("Notes", 0, (chart) => grouped(chart.notes)),
  figure("Holds", 7, ({ counts }) => grouped(counts.hold + counts.roll)),
  figure("Mines", 8, ({ counts }) => grouped(counts.mine)),
  figure("Length", 2, (chart) => clock(chart.length)),
  figure("NPS", 0, (chart) => chart.meanNps.toFixed(1)),
  figure("Peak", 3, (chart) => grouped(chart.peakNps)),
  { title: "Hash", cell: (chart) => chart.hash.slice(0, 8), expendable: 5 },
];

function printSong(song: SongInfo, isFirst: boolean): void {
  if (!isFirst) print();
  printWrapped(songName(song), "", "bold");
  printWrapped(`${song.path} · ${song.format} · ${Number(song.bpm.toFixed(2))} BPM`, "", "dim");
  if (song.charts.length === 0) print("  No charts");
  else {
    const [titles = "", ...rows] = table(COLUMNS, song.charts, terminalWidth() - 2);
    print(`  ${styled("dim", titles)}`);
    for (const row of rows) print(`  ${row}`);
  }
  printDiagnostics("warning", song.warnings);
}
