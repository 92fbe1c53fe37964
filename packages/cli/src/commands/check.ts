import { ChartError, type Diagnostic, type Song } from "@rhythmkit/chart";
import {
  type FormatId,
  type Found,
  lint,
  READ_FORMATS,
  summarise,
  WRITERS,
  writeSong,
} from "@rhythmkit/convert";
import { type Command, Option } from "commander";
import { EXIT } from "../exit.ts";
import { addJsonOption, addReadOptions } from "../options.ts";
import { forEachSong, type ReadFlags } from "../songs.ts";
import { print, printDiagnostics, printJson, printWrapped, songName } from "../terminal/print.ts";
import { counted } from "../terminal/text.ts";

export function addCheckCommand(program: Command): void {
  const game = new Option("--for <format>", "say what that game will refuse or play wrongly");
  const command = program
    .command("check")
    .summary("find what spoils a chart")
    .description(
      "Find what spoils a chart: notes during a hold, unreachable jumps, stacked notes, notes outside the audio, missing files and event values out of range. A song is held to its own game's rules, or to those of --for. Any problem makes the exit code 1.",
    )
    .argument("<path...>", "chart files, song folders, packs or zips")
    .addOption(game.choices(WRITERS.map(({ format }) => format.id)))
    .option("--strict", "also fail when something had to be skipped or repaired to read a file")
    .action(check);
  addJsonOption(addReadOptions(command));
}

interface Checked {
  path: string;
  title: string;
  problems: Diagnostic[];
  warnings: Diagnostic[];
}

interface CheckFlags extends ReadFlags {
  for?: FormatId;
  strict?: boolean;
}

function check(paths: string[], flags: CheckFlags): void {
  const songs: Checked[] = [];
  const failures = forEachSong(paths, flags, (found) => {
    const { song, path } = found;
    const { asItIs, converted } = findProblems(found, flags);
    const problems = [...asItIs, ...converted];
    const warnings = found.warnings.filter(({ code }) => !problems.some((p) => p.code === code));
    songs.push({ path, title: song.title, problems, warnings });
    if (problems.length > 0 || (flags.strict && warnings.length > 0))
      process.exitCode = EXIT.failed;
    if (flags.json || problems.length + warnings.length === 0) return;

    printWrapped(songName(song), "", "bold");
    printWrapped(path, "", "dim");
    printDiagnostics("problem", asItIs);
    printDiagnostics("if converted", converted);
    printDiagnostics("warning", warnings);
    print();
  });
  if (flags.json) printJson({ songs, failures });
  else if (songs.length > 0) printWrapped(verdictOn(songs, failures.length));
}

/** What is wrong with the song as it is, and what converting it would change in play. */
function findProblems({ song, format }: Found, flags: CheckFlags) {
  const own = READ_FORMATS.find(({ id }) => id === format);
  const target = WRITERS.find((writer) => writer.format.id === flags.for)?.format;
  if (!target || target.id === format)
    return { asItIs: lint(song, { format: own }), converted: [] };

  // A game's own rules say nothing of charts that it gets only through a conversion.
  const fits = song.charts.every(({ field }) => target.fields.includes(field));
  const asItIs = lint(song, { format: fits ? target : { ...target, lint: undefined } });
  const isNew = ({ code }: Diagnostic) => !asItIs.some((problem) => problem.code === code);
  return { asItIs, converted: lossesInPlay(song, target.id, flags).filter(isNew) };
}

function lossesInPlay(song: Song, to: FormatId, { origin }: CheckFlags): Diagnostic[] {
  try {
    const { losses } = writeSong(song, to, { origin });
    return summarise([{ title: song.title, losses, warnings: [], mended: [] }])
      .flatMap(({ kind, lines }) => (kind === "detail" ? [] : lines))
      .map(({ code, message, where, count }) => ({ code, message, where, count }));
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    return [{ code: error.code, message: error.message, count: 1 }];
  }
}

function verdictOn(songs: Checked[], failures: number): string {
  const spoilt = songs.filter(({ problems }) => problems.length > 0).length;
  const verdict = spoilt > 0 ? `problems in ${spoilt}` : "no problems";
  const unread = failures > 0 ? `; ${counted(failures, "file")} could not be read` : "";
  return `Checked ${counted(songs.length, "song")}: ${verdict}${unread}.`;
}
