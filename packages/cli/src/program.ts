import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, reportError } from "./exit.ts";

/** Runs the command line, and leaves the outcome in `process.exitCode`. */
export async function run(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    // commander has printed its own message, or the help that was asked for.
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.usage;
    else reportError(error);
  }
}

function createProgram(): Command {
  const program = new Command("rhythmkit")
    .description("Inspect, convert, check and play rhythm-game charts.")
    .version(manifest.version)
    .showHelpAfterError("Add --help to see the options and some examples.")
    .exitOverride();
  return program;
}
