import type { Diagnostic } from "@rhythmkit/chart";
import type { Failure, ReadFormatId } from "@rhythmkit/convert";
import { print, printDiagnostics, printFailure, printWrapped } from "../terminal/print.ts";
import { counted, grouped } from "../terminal/text.ts";

/** A song that was written. */
export interface Written {
  path: string;
  format: ReadFormatId;
  title: string;
  /** The folder, or the files, that it became. */
  output: string[];
  losses: Diagnostic[];
  warnings: Diagnostic[];
}

/** A song that `--skip-existing` found in the output folder. */
export type Skipped = Pick<Written, "path" | "title" | "output">;

export interface Report {
  songs: Written[];
  skipped: Skipped[];
  failures: Failure[];
  interrupted: boolean;
}

/** Ends a run with what was lost, what failed and what was written. */
export function printSummary(report: Report, flags: { out: string; verbose?: boolean }): void {
  const { songs, skipped, failures, interrupted } = report;
  if (flags.verbose || songs.length === 1) songs.forEach(printSong);
  else {
    printTotals(
      "Warnings while reading",
      songs.map((song) => song.warnings),
    );
    printTotals(
      "Changed or lost",
      songs.map((song) => song.losses),
    );
    if (songs.some((song) => song.warnings.length + song.losses.length > 0)) {
      printWrapped("Add --verbose or --json to see each song's details.", "", "dim");
    }
  }
  failures.forEach(printFailure);
  if (songs.length + skipped.length === 0 && failures.length === 1 && !interrupted) return;

  const written = songs.filter(({ output }) => output.length > 0).length;
  const parts = [
    `Wrote ${counted(written, "song")} to ${flags.out}`,
    written < songs.length && `${grouped(songs.length - written)} had nothing to write`,
    skipped.length > 0 && `skipped ${grouped(skipped.length)} already there`,
    failures.length > 0 && `${grouped(failures.length)} failed`,
    interrupted && "stopped before the end",
  ];
  printWrapped(`${parts.filter(Boolean).join("; ")}.`, "", "bold");
}

function printSong({ path, output, losses, warnings }: Written): void {
  printWrapped(path, "", "bold");
  for (const name of output) printWrapped(name, "  wrote: ");
  printDiagnostics("warning", warnings);
  printDiagnostics("loss", losses);
  print();
}

/** One line for each kind of diagnostic, the most widespread first. */
function printTotals(heading: string, bySong: Diagnostic[][]): void {
  const totals = new Map<
    string,
    { message: string; songs: number; count: number; varies: boolean }
  >();
  for (const { code, message, count = 1 } of bySong.flat()) {
    const total = totals.get(code) ?? { message, songs: 0, count: 0, varies: false };
    total.songs++;
    total.count += count;
    total.varies ||= message !== total.message;
    totals.set(code, total);
  }
  if (totals.size === 0) return;

  printWrapped(heading, "", "bold");
  const rows = [...totals.values()].sort((a, b) => b.songs - a.songs);
  const digits = grouped(rows[0]?.songs ?? 0).length;
  for (const { message, songs, count, varies } of rows) {
    const lead = `  ${grouped(songs).padStart(digits)} ${songs === 1 ? "song " : "songs"}  `;
    const times = count > songs ? ` (${grouped(count)}×)` : "";
    printWrapped(`${message}${varies ? ", and the like" : ""}${times}`, lead);
  }
  print();
}
