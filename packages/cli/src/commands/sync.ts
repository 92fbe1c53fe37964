import type { Failure, Found } from "@rhythmkit/convert";
import type { Command } from "commander";
import { failureAt } from "../disk.ts";
import { EXIT } from "../exit.ts";
import { addJsonOption, addReadOptions } from "../options.ts";
import type { ReadFlags } from "../songs.ts";
import { type LooseAudio, listInputs } from "../sync/inputs.ts";
import { measureAudio, measureSong } from "../sync/measure.ts";
import { type Entry, printEntry, printSummary } from "../sync/report.ts";
import { printFailure, printJson } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";

export function addSyncCommand(program: Command): void {
  const command = program
    .command("sync")
    .summary("find the tempo, and charts that are off their music")
    .description(
      "Find the tempo and first beat of audio. For a song, also say how far its notes are from its music as its own game starts it, and print the command that mends it.",
    )
    .argument("<path...>", "audio files, chart files, song folders, packs or zips")
    .action(sync);
  addJsonOption(addReadOptions(command));
}

async function measure(input: LooseAudio | Found): Promise<Entry[] | Failure> {
  const { path } = input;
  showProgress(`Listening to ${path}`);
  try {
    if ("load" in input) return [{ path, ...(await measureAudio(input.load())) }];
    const { title } = input.song;
    return (await measureSong(input.song)).map((measured) => ({ path, title, ...measured }));
  } catch (error) {
    return failureAt(path, error);
  } finally {
    showProgress();
  }
}

async function sync(paths: string[], flags: ReadFlags): Promise<void> {
  const songs: Entry[] = [];
  const failures: Failure[] = [];
  for (const input of listInputs(paths, flags)) {
    const outcome = "error" in input ? input : await measure(input);
    if ("error" in outcome) {
      failures.push(outcome);
      process.exitCode = EXIT.failed;
      if (!flags.json) printFailure(outcome);
    } else {
      songs.push(...outcome);
      if (!flags.json) outcome.forEach(printEntry);
    }
  }
  const failed = failures.map(({ path }) => path);
  if (flags.json) printJson({ songs, failures });
  else printSummary(songs, failed, paths);
}
