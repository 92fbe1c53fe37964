import { DEFAULT_LIMITS } from "@rhythmkit/chart";
import { decodeText } from "@rhythmkit/chart/format";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Adds the flags that say how to read songs. */
export function addReadOptions(command: Command): Command {
  const origin = new Option("--origin <corner>", "where a Sound Space .txt has (0,0)");
  return command
    .option("--encoding <label>", "of text that is not UTF-8, such as shift_jis", parseEncoding)
    .option(
      "--name-encoding <label>",
      "of file names that are not UTF-8 (default: --encoding)",
      parseEncoding,
    )
    .addOption(origin.choices(["top-left", "bottom-right"]))
    .option("--keys <count>", "lanes a side, in a multi-key chart that does not say", parseKeys);
}

/** Adds `--json`. */
export function addJsonOption(command: Command): Command {
  return command.option("--json", "print the report as JSON");
}

function parseKeys(text: string): number {
  const keys = /^\d+$/.test(text) ? Number(text) : 0;
  if (keys >= 1 && keys <= DEFAULT_LIMITS.lanes) return keys;
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${DEFAULT_LIMITS.lanes}.`);
}

function parseEncoding(encoding: string): string {
  try {
    decodeText(new Uint8Array(1), { encoding });
    return encoding;
  } catch {
    throw new InvalidArgumentError("Expected a label such as utf-8, shift_jis or windows-1252.");
  }
}
