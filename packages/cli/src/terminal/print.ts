import { styleText } from "node:util";
import { type Chart, type Diagnostic, printable, type Song } from "@rhythmkit/chart";
import type { Failure } from "@rhythmkit/convert";
import { grouped, truncate, wrap } from "./text.ts";

type Style = "bold" | "dim" | "red" | "green";

/** Piped output is never cut or wrapped. */
export function terminalWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || Infinity;
}

/** Styles text if it is going to a terminal that wants colour. */
export function styled(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout) {
  return stream.isTTY && stream.hasColors() ? styleText(style, text) : text;
}

export function print(line = ""): void {
  process.stdout.write(`${line}\n`);
}

/** Prints a sentence that may hold a stranger's text, wrapped under its `lead`. */
export function printWrapped(text: string, lead = "", style?: Style): void {
  const lines = wrap(lead, printable(text), terminalWidth());
  print(style ? styled(style, lines) : lines);
}

/** JSON escapes only some of the characters that a terminal obeys. */
export function printJson(value: unknown): void {
  const asEscape = (character: string) =>
    character === printable(character)
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u2069]/g, asEscape));
}

/** One line, never wrapped, so that it can be searched for. */
export function printFailure({ path, error }: Failure): void {
  const label = styled("red", "error:", process.stderr);
  process.stderr.write(`${label} ${printable(`${path}: ${error.message}`)}\n`);
}

/** A diagnostic with how often it happened and where it first did. */
function describe({ message, where, count = 1 }: Diagnostic): string {
  const place = where && count > 1 ? `first: ${where}` : where;
  const details = [count > 1 && `${grouped(count)}×`, place].filter(Boolean).join(", ");
  return details ? `${message} (${details})` : message;
}

export function printDiagnostics(label: string, diagnostics: Diagnostic[]): void {
  for (const diagnostic of diagnostics)
    printWrapped(describe(diagnostic), label ? `  ${label}: ` : "  ");
}

const LONGEST_TITLE = 120;

/** "Title — Artist", safe to print. */
export function songName({ title, artist, id }: Pick<Song, "title" | "artist" | "id">): string {
  const name = [title || id || "Untitled", artist].filter(Boolean).join(" — ");
  return truncate(printable(name), LONGEST_TITLE);
}

/** "grid" or "4 lanes". */
export function fieldName(chart: Pick<Chart, "field"> & { lanes?: number }): string {
  return chart.field === "grid" ? "grid" : `${chart.lanes} lane${chart.lanes === 1 ? "" : "s"}`;
}
