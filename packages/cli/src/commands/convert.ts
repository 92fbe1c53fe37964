import { FORMATS, rechart } from "@rhythmkit/convert";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type BatchFlags, runBatch } from "../batch/run.ts";
import { CommandError, EXIT } from "../exit.ts";
import { addExamples, addJsonOption, addReadOptions } from "../options.ts";

export function addConvertCommand(program: Command): void {
  const command = program
    .command("convert")
    .summary("convert songs to another format")
    .description(
      "Convert songs, with their audio and pictures, to another format. Charts move between lanes and the grid as needed, and everything that changes is reported.",
    )
    .addOption(formatOption().makeOptionMandatory())
    .option("--lanes <count>", "give every chart this many lanes", parseLanes)
    .option("--strict", "fail a song, and do not write it, if anything would be lost")
    .action((paths: string[], flags: BatchFlags) => {
      checkLanes(flags);
      return runBatch(paths, flags, (song) => ({ song, losses: [] }));
    });
  addBatchOptions(command);
  addExamples(
    command,
    'convert "My Pack" --to map-json --out songs',
    "convert pack.zip --to sspm --out maps --encoding shift_jis",
    "convert song.sspm --to ssc --lanes 6 --out Converted",
  );
}

export function addRechartCommand(program: Command): void {
  const command = program
    .command("rechart")
    .summary("rebuild Easy, Normal and Hyper from a song's note times")
    .description(
      "Rebuild Easy, Normal and Hyper grid charts from the note times of each song's fullest chart, snapped to the beat.",
    )
    .addOption(formatOption().default("map-json"))
    .option("--seed <text>", "choose other patterns (default: the song's id)")
    .action((paths: string[], flags: BatchFlags & { seed?: string }) =>
      runBatch(paths, flags, (song) => rechart(song, { seed: flags.seed })),
    );
  addBatchOptions(command);
  addExamples(command, "rechart my_song --out rebuilt", "rechart song.sm --to sspm --out maps");
}

function addBatchOptions(command: Command): void {
  const formats = FORMATS.map(({ id, label }) => `  ${id.padEnd(17)}${label}`);
  command
    .argument("<path...>", "chart files, song folders, packs or zips")
    .requiredOption("--out <dir>", "the folder to put the songs in")
    .option("--force", "replace files that are already there")
    .addOption(
      new Option(
        "--skip-existing",
        "pass over songs that are already there, to resume a run",
      ).conflicts("force"),
    )
    .option("--verbose", "list what changed in each song, instead of totals")
    .addHelpText("after", `\nFormats:\n${formats.join("\n")}`);
  addJsonOption(addReadOptions(command));
}

/** Not `choices`, which would list the formats in the help a second time. */
function formatOption(): Option {
  const ids: string[] = FORMATS.map(({ id }) => id);
  return new Option("--to <format>", "one of the formats below").argParser((id) => {
    if (ids.includes(id)) return id;
    throw new InvalidArgumentError(`Expected one of ${ids.join(", ")}.`);
  });
}

function parseLanes(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(text);
}

function checkLanes({ to, lanes }: BatchFlags): void {
  const allowed = FORMATS.find(({ id }) => id === to)?.lanes ?? [];
  if (lanes === undefined || allowed.includes(lanes)) return;
  const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(allowed.map(String));
  const message = choices ? `${to} has ${choices} lanes, not ${lanes}` : `${to} has no lanes`;
  throw new CommandError(`--lanes: ${message}`, EXIT.usage);
}
