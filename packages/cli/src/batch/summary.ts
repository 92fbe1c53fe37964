import { join } from "node:path";
import { describeValue } from "@rhythmkit/chart/format";
import {
  type Failure,
  FORMATS,
  type ReadFormatId,
  type ReportLine,
  type ReportSection,
  type SongReport,
  summarise,
} from "@rhythmkit/convert";
import { print, printDiagnostics, printFailure, printWrapped } from "../terminal/print.ts";
import { counted, grouped } from "../terminal/text.ts";

/** A song that was written. */
export interface Written extends SongReport {
  path: string;
  format: ReadFormatId;
  /** The folder, or the files, that it became. */
  output: string[];
}

/** A song that `--skip-existing` found in the output folder. */
export type Skipped = Pick<Written, "path" | "title" | "output">;

export interface Report {
  songs: Written[];
  skipped: Skipped[];
  failures: Failure[];
  interrupted: boolean;
}

/** Ends a run with what was lost, what failed, what was written and where it goes. */
export function printSummary(
  report: Report,
  flags: { to: string; out: string; verbose?: boolean },
  packFolder = "",
): void {
  const { songs, skipped, failures, interrupted } = report;
  if (flags.verbose) songs.forEach(printSong);
  else printTotals(songs);
  failures.forEach(printFailure);
  if (songs.length + skipped.length === 0 && failures.length === 1 && !interrupted) return;

  const written = songs.filter(({ output }) => output.length > 0);
  const folder = packFolder ? join(flags.out, packFolder) : flags.out;
  const [onlyOutput, ...otherOutput] = written.flatMap(({ output }) => output);
  const destination = FORMATS.find(({ id }) => id === flags.to)?.destination;
  if (destination && written.length > 0) printWrapped(destination);
  const parts = [
    `Wrote ${counted(written.length, "song")} to ${otherOutput.length === 0 ? (onlyOutput ?? folder) : folder}`,
    written.length < songs.length &&
      `${grouped(songs.length - written.length)} had nothing to write`,
    skipped.length > 0 && `skipped ${grouped(skipped.length)} already there`,
    failures.length > 0 && `${grouped(failures.length)} failed`,
    interrupted && "stopped before the end",
  ];
  printWrapped(`${parts.filter(Boolean).join("; ")}.`, "", "bold");
}

const LABELS: Record<ReportSection["kind"], string> = {
  unplayable: "will not work",
  play: "plays differently",
  warning: "warning",
  mended: "mended",
  detail: "detail",
};

function printSong(song: Written): void {
  printWrapped(song.path, "", "bold");
  for (const name of song.output) printWrapped(name, "  wrote: ");
  for (const { kind, lines } of summarise([song])) printDiagnostics(LABELS[kind], lines);
  print();
}

function printTotals(songs: Written[]): void {
  for (const { kind, heading, lines } of summarise(songs)) {
    if (kind === "detail") {
      const what = counted(lines.length, "kind");
      printWrapped(
        `${what} of detail changed, with no effect on play; --verbose lists them.`,
        "",
        "dim",
      );
    } else {
      printWrapped(heading, "", kind === "unplayable" ? "red" : "bold");
      if (songs.length === 1) printDiagnostics("", lines);
      else printLines(lines);
    }
    print();
  }
}

function printLines(lines: ReportLine[]): void {
  const digits = grouped(lines[0]?.titles.length ?? 0).length;
  for (const { message, titles, count, varies } of lines) {
    const songs = titles.length;
    const lead = `  ${grouped(songs).padStart(digits)} ${songs === 1 ? "song " : "songs"}  `;
    const details = [
      count > songs && `${grouped(count)}×`,
      songs === 1 && describeValue(titles[0]),
    ];
    const aside = details.filter(Boolean).join(", ");
    printWrapped(`${message}${varies ? ", and the like" : ""}${aside && ` (${aside})`}`, lead);
  }
}
