import { availableParallelism } from "node:os";
import { FORMATS, rechart } from "@rhythmkit/convert";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type BatchFlags, runBatch } from "../batch/run.ts";
import { RECHART_FORMAT } from "../examples.ts";
import { CommandError, EXIT } from "../exit.ts";
import { addJsonOption, addReadOptions } from "../options.ts";

export function addConvertCommand(program: Command, workerScript?: URL): void {
  const command = program
    .command("convert")
    .summary("convert songs to another format")
    .description(
      "Convert songs, with their audio and pictures, to another format. Charts move between lanes and the grid as needed, audio and covers are made fit for the game, and everything that changes is reported.",
    )
    .addOption(formatOption().makeOptionMandatory())
    .option("--lanes <count>", "give every chart this many lanes", parseCount)
    .option(
      "--chart <which>",
      "only charts with this name, number from 1 or lane count, such as Hard, 2, 8k or all; may be repeated",
      (which, earlier: string[] = []) => [...earlier, which],
    )
    .addOption(
      new Option("--side <whose>", "whose notes to play, where a chart has an opponent").choices([
        "player",
        "opponent",
        "both",
      ]),
    )
    .option("--strict", "fail a song, and do not write it, if anything would be lost")
    .action((paths: string[], flags: BatchFlags) => {
      checkLanes(flags);
      return runBatch(paths, flags, { workerScript });
    });
  addBatchOptions(command);
}

export function addRechartCommand(program: Command, workerScript?: URL): void {
  const command = program
    .command("rechart")
    .summary("rebuild Easy, Normal and Hyper from a song's note times")
    .description(
      "Rebuild Easy, Normal and Hyper grid charts from the note times of each song's fullest chart, snapped to the beat.",
    )
    .addOption(formatOption().default(RECHART_FORMAT))
    .option("--seed <text>", "choose other patterns (default: the song's id)")
    .action((paths: string[], flags: BatchFlags & { seed?: string }) =>
      runBatch(paths, flags, {
        workerScript,
        prepare: (song) => rechart(song, { seed: flags.seed }),
      }),
    );
  addBatchOptions(command);
}

function addBatchOptions(command: Command): void {
  command
    .argument("<path...>", "chart files, song folders, packs or zips")
    .requiredOption("--out <dir>", "the folder to put the songs in")
    .option("--pack <name>", "make one pack or mod of all the songs")
    .option("--game-version <version>", "the release of the game that a mod says it is for")
    .option("--no-encode", "copy audio and pictures as they are, even if the game cannot use them")
    .option("--jobs <count>", "songs to convert at once", parseCount, availableParallelism())
    .option("--force", "replace files that are already there")
    .addOption(
      new Option(
        "--skip-existing",
        "pass over songs that are already there, to resume a run",
      ).conflicts("force"),
    )
    .option("--verbose", "list all that changed in each song, instead of totals");
  addJsonOption(addReadOptions(addFormatList(command)));
}

/** Ends a command's help with the formats that `--to` takes. */
export function addFormatList(command: Command): Command {
  const formats = FORMATS.map(({ id, label }) => `  ${id.padEnd(17)}${label}`);
  return command.addHelpText("after", `\nFormats:\n${formats.join("\n")}`);
}

/** Not `choices`, which would list the formats in the help a second time. */
export function formatOption(): Option {
  const ids: string[] = FORMATS.map(({ id }) => id);
  return new Option("--to <format>", "one of the formats below").argParser((id) => {
    if (ids.includes(id)) return id;
    throw new InvalidArgumentError(`Expected one of ${ids.join(", ")}.`);
  });
}

export function parseCount(text: string): number {
  if (!/^0*[1-9]\d*$/.test(text))
    throw new InvalidArgumentError("Expected a whole number, 1 or more.");
  return Number(text);
}

export function checkLanes({ to, lanes }: Pick<BatchFlags, "to" | "lanes">): void {
  const allowed = FORMATS.find(({ id }) => id === to)?.lanes ?? [];
  if (lanes === undefined || allowed.includes(lanes)) return;
  const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(allowed.map(String));
  const message = choices ? `${to} has ${choices} lanes, not ${lanes}` : `${to} has no lanes`;
  throw new CommandError(`--lanes: ${message}`, EXIT.usage);
}
