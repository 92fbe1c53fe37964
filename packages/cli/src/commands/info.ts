import { isPlayable } from "@rhythmkit/chart";
import type { Failure } from "@rhythmkit/convert";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type ColumnName, sortRows, VALUES } from "../info/columns.ts";
import { csvLine, csvTitles } from "../info/csv.ts";
import { describeSong, type Row, rowsOf, type SongInfo } from "../info/describe.ts";
import { Duplicates } from "../info/duplicates.ts";
import { printGroup, printRows, printSong } from "../info/print.ts";
import { addJsonOption, addReadOptions } from "../options.ts";
import { forEachSong, type ReadFlags } from "../songs.ts";
import { print, printJson } from "../terminal/print.ts";
import { counted } from "../terminal/text.ts";

interface InfoFlags extends ReadFlags {
  sort?: ColumnName;
  reverse?: boolean;
  csv?: boolean;
  duplicates?: boolean;
}

const COLUMN_NAMES = Object.keys(VALUES).join(", ");

export function addInfoCommand(program: Command): void {
  const command = program
    .command("info")
    .summary("list songs and charts with their statistics")
    .description("List songs and their charts, with statistics and the start of each chart hash.")
    .argument("<path...>", "chart files, song folders, packs or zips")
    .option("--sort <column>", `list all charts together, by ${COLUMN_NAMES}`, parseColumn)
    .option("--reverse", "sort from high to low")
    .addOption(new Option("--csv", "print a row for each chart").conflicts("json"))
    .option("--duplicates", "list only charts that come twice, under any name or format")
    .action(info);
  addJsonOption(addReadOptions(command));
}

function parseColumn(text: string): string {
  const name = text.toLowerCase();
  if (Object.hasOwn(VALUES, name)) return name;
  throw new InvalidArgumentError(`Expected one of ${COLUMN_NAMES}.`);
}

function info(paths: string[], flags: InfoFlags): void {
  const songs: SongInfo[] = [];
  const rows: Row[] = [];
  const duplicates = new Duplicates<Row>();
  const isBySong = !(flags.json || flags.csv || flags.sort || flags.duplicates);
  const failures = forEachSong(paths, { ...flags, assets: false }, (found) => {
    const song = describeSong(found);
    if (isBySong) printSong(song, songs.length === 0);
    songs.push(song);
    const charts = found.song.charts.filter(isPlayable);
    const mayBeTurned = found.song.source?.origin !== undefined && !flags.origin;
    rowsOf(song).forEach((row, index) => {
      rows.push(row);
      const chart = charts[index];
      if (flags.duplicates && chart) duplicates.add(chart, row, mayBeTurned);
    });
  });

  const sorted = flags.sort ? sortRows(rows, flags.sort, flags.reverse) : rows;
  if (flags.duplicates) reportDuplicates(inOrderOf(sorted, duplicates.list()), failures, flags);
  else if (flags.json) printJson({ songs, charts: flags.sort && sorted, failures });
  else if (flags.csv) print([csvTitles(), ...sorted.map((row) => csvLine(row))].join("\n"));
  else {
    if (flags.sort && rows.length > 0) printRows(sorted, flags.sort);
    if (songs.length > 1)
      print(`\n${counted(songs.length, "song")}, ${counted(rows.length, "chart")}`);
  }
}

function inOrderOf(rows: Row[], groups: Row[][]): Row[][] {
  const byFirst = new Map(groups.map((group) => [group[0], group]));
  return rows.map((row) => byFirst.get(row)).filter((group) => group !== undefined);
}

function reportDuplicates(groups: Row[][], failures: Failure[], flags: InfoFlags): void {
  if (flags.json) printJson({ duplicates: groups, failures });
  else if (flags.csv) {
    const lines = groups.flatMap((group, index) => group.map((row) => csvLine(row, index + 1)));
    print([csvTitles("group"), ...lines].join("\n"));
  } else {
    for (const group of groups) printGroup(group);
    print(
      groups.length > 0 ? `${counted(groups.length, "chart")} with duplicates.` : "No duplicates.",
    );
  }
}
