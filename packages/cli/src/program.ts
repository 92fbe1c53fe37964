import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addCheckCommand } from "./commands/check.ts";
import { addConvertCommand, addRechartCommand } from "./commands/convert.ts";
import { addEditCommand } from "./commands/edit.ts";
import { addGenerateCommand } from "./commands/generate.ts";
import { addHashCommand } from "./commands/hash.ts";
import { addInfoCommand } from "./commands/info.ts";
import { addPreviewCommand } from "./commands/preview.ts";
import { addRelayCommand } from "./commands/relay.ts";
import { addSyncCommand } from "./commands/sync.ts";
import { addVerifyCommand } from "./commands/verify.ts";
import { addExamples } from "./examples.ts";
import { EXIT, reportError } from "./exit.ts";
import { addPlayCommand } from "./play/command.ts";

/**
 * Runs the command line, and leaves the outcome in `process.exitCode`. Songs convert on worker
 * threads if `workerScript` names a program that calls `serveJobs`.
 */
export async function run(args: string[], workerScript?: URL): Promise<void> {
  try {
    await createProgram(workerScript).parseAsync(args, { from: "user" });
  } catch (error) {
    // commander has printed its own message, or the help that was asked for.
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.usage;
    else reportError(error);
  }
}

function createProgram(workerScript?: URL): Command {
  const program = new Command("rhythmkit")
    .description("Inspect, convert, check and play rhythm-game charts.")
    .version(manifest.version)
    .showHelpAfterError("Add --help to see the options and some examples.")
    .exitOverride();
  addInfoCommand(program);
  addConvertCommand(program, workerScript);
  addEditCommand(program);
  addCheckCommand(program);
  addHashCommand(program);
  addGenerateCommand(program);
  addRechartCommand(program, workerScript);
  addSyncCommand(program);
  addVerifyCommand(program);
  addPreviewCommand(program);
  addPlayCommand(program);
  addRelayCommand(program);
  for (const command of [program, ...program.commands]) addExamples(command);
  program.addHelpText("after", "\nExit codes: 0 fine, 1 a file failed, 2 bad usage.");
  return program;
}
