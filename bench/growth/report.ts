import { inFreshProcess, median } from "../measure.ts";
import { printHead, printRow, times } from "../table.ts";
import { GROUPS } from "./cases.ts";
import { type Growth, NODE_FLAGS } from "./measure.ts";

const MOST_GROWTH = 15;
/** CPU time for each case. */
const FIRST_LOOK_MS = 80;
const SECOND_LOOK_MS = 1000;
const SECOND_LOOKS = 3;

type Result = Growth & { name: string };

const isMet = ({ time, memory }: Growth) => Math.max(time, memory) <= MOST_GROWTH;

function measure(names: string[], size: number, ms: number): Result[] {
  return inFreshProcess("growth/worker", [String(size), String(ms), ...names], NODE_FLAGS);
}

/** A miss stands only if it comes again in each of several longer runs, alone in a fresh process. */
function confirm(first: Result, size: number): Result {
  let result = first;
  for (let look = 0; look < SECOND_LOOKS && !isMet(result); look++) {
    result = measure([first.name], size, SECOND_LOOK_MS)[0] as Result;
  }
  return result;
}

function printResults(label: string, results: Result[]): void {
  const time = results.map((result) => result.time);
  const memory = results.map((result) => result.memory);
  const figures = [median(time), Math.max(...time), Math.max(...memory)].map(times);
  printRow([label, results.length, ...figures, `${MOST_GROWTH}×`], results.every(isMet));
}

/** A row for each group of cases, and one for each case that is missed or was asked for by name. */
export function reportGrowth(match: string, size: number): void {
  printHead("Work", "Cases", "Time, median", "Time, worst", "Memory, worst", "At most");
  for (const [group, cases] of Object.entries(GROUPS)) {
    const names = cases.map(({ name }) => name).filter((name) => name.includes(match));
    if (names.length === 0) continue;
    const results = measure(names, size, FIRST_LOOK_MS).map((first) => confirm(first, size));
    if (!match) printResults(group, results);
    for (const result of results) {
      if (match || !isMet(result)) printResults(result.name, [result]);
    }
  }
}
