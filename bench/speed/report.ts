import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, type Took } from "../measure.ts";
import { ms, printHead, printRow, times } from "../table.ts";
import { RACES, type Race } from "./races.ts";

const PAIRS = 7;

/** The sides take turns, so that a busy machine slows both alike. */
function printRace(name: string, race: Race): void {
  const pairs = Array.from({ length: PAIRS }, () => ({
    ours: race.ours(),
    other: race.baseline(),
  }));
  const ratios = (clock: keyof Took) => pairs.map(({ ours, other }) => other[clock] / ours[clock]);
  const wall = ratios("wall");
  const cells = [
    `\`${name}\`, ${race.input}`,
    ms(median(pairs.map(({ ours }) => ours.wall))),
    `\`${race.baselineName}\`, ${ms(median(pairs.map(({ other }) => other.wall)))}`,
    `**${times(median(wall))}**`,
    `${times(Math.min(...wall))} to ${times(Math.max(...wall))}`,
    times(median(ratios("cpu"))),
    `${race.target}×`,
  ];
  printRow(cells, median(wall) >= race.target);
}

export async function reportSpeed(match: string, real: string | undefined): Promise<void> {
  printHead("Work", "Time", "Baseline", "Times as fast", "Range", "By CPU time", "Target");
  const scratch = mkdtempSync(join(tmpdir(), "rhythmkit-bench-"));
  try {
    for (const [name, prepare] of Object.entries(RACES)) {
      if (name.includes(match)) printRace(name, await prepare({ real, scratch }));
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
