import { printable } from "@rhythmkit/chart";
import { truncate } from "./text.ts";

const CLEAR_LINE = "\r\x1b[K";

/** Shows one line of progress in place of the last, or clears it. Only a terminal gets it. */
export function showProgress(text = ""): void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return;
  stderr.write(CLEAR_LINE + truncate(printable(text), (stderr.columns || 80) - 1));
}
