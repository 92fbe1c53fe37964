/** Prints Markdown, as docs/benchmarks.md has it. */
export function printHead(...titles: string[]): void {
  console.log(`\n| ${titles.join(" | ")} |\n|${"---|".repeat(titles.length)}`);
}

/** The last cell is the target. One that is missed says so, and the command will exit with 1. */
export function printRow(cells: (string | number)[], isMet: boolean): void {
  console.log(`| ${cells.join(" | ")}${isMet ? "" : ", missed"} |`);
  if (!isMet) process.exitCode = 1;
}

export const ms = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const times = (value: number) => `${value.toFixed(value < 4 ? 2 : 1)}×`;
