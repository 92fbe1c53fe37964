import { decodeText } from "@rhythmkit/chart/format";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Adds `--encoding` and `--origin`. */
export function addReadOptions(command: Command): Command {
  const origin = new Option("--origin <corner>", "where a Sound Space .txt has (0,0)");
  return command
    .option("--encoding <label>", "of text that is not UTF-8, such as shift_jis", parseEncoding)
    .addOption(origin.choices(["top-left", "bottom-right"]));
}

/** Adds `--json`. */
export function addJsonOption(command: Command): Command {
  return command.option("--json", "print the report as JSON");
}

/** Ends a command's help with examples. */
export function addExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  rhythmkit ${example}`);
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

function parseEncoding(encoding: string): string {
  try {
    decodeText(new Uint8Array(1), { encoding });
    return encoding;
  } catch {
    throw new InvalidArgumentError("Expected a label such as utf-8, shift_jis or windows-1252.");
  }
}
