import type { Diagnostic } from "@rhythmkit/chart";
import { lint } from "@rhythmkit/convert";
import type { Command } from "commander";
import { EXIT } from "../exit.ts";
import { addExamples, addJsonOption, addReadOptions } from "../options.ts";
import { forEachSong, type ReadFlags } from "../songs.ts";
import { print, printDiagnostics, printJson, printWrapped, songName } from "../terminal/print.ts";
import { counted } from "../terminal/text.ts";

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .summary("find what spoils a chart")
    .description(
      "Find what spoils a chart: notes during a hold, unreachable jumps, stacked notes, notes outside the audio, missing files and event values out of range. Any problem makes the exit code 1.",
    )
    .argument("<path...>", "chart files, song folders, packs or zips")
    .option("--strict", "also fail when something had to be skipped or repaired to read a file")
    .action(check);
  addJsonOption(addReadOptions(command));
  addExamples(command, "check my_song", "check songs --strict --json");
}

interface Checked {
  path: string;
  title: string;
  problems: Diagnostic[];
  warnings: Diagnostic[];
}

function check(paths: string[], flags: ReadFlags & { strict?: boolean }): void {
  const songs: Checked[] = [];
  const failures = forEachSong(paths, flags, (found) => {
    const { song, path } = found;
    const problems = lint(song);
    const warnings = found.warnings.filter(({ code }) => !problems.some((p) => p.code === code));
    songs.push({ path, title: song.title, problems, warnings });
    if (problems.length > 0 || (flags.strict && warnings.length > 0))
      process.exitCode = EXIT.failed;
    if (flags.json || problems.length + warnings.length === 0) return;

    printWrapped(songName(song), "", "bold");
    printWrapped(path, "", "dim");
    printDiagnostics("problem", problems);
    printDiagnostics("warning", warnings);
    print();
  });
  if (flags.json) printJson({ songs, failures });
  else if (songs.length > 0) printWrapped(summarise(songs, failures.length));
}

function summarise(songs: Checked[], failures: number): string {
  const spoilt = songs.filter(({ problems }) => problems.length > 0).length;
  const verdict = spoilt > 0 ? `problems in ${spoilt}` : "no problems";
  const unread = failures > 0 ? `; ${counted(failures, "file")} could not be read` : "";
  return `Checked ${counted(songs.length, "song")}: ${verdict}${unread}.`;
}
