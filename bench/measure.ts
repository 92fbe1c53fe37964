import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export type Work = () => unknown;

/** Milliseconds. `cpu` counts every thread, so compiling and collecting garbage are in it. */
export interface Took {
  wall: number;
  cpu: number;
}

export function timed(work: Work): Took {
  const before = process.cpuUsage();
  const start = performance.now();
  work();
  const wall = performance.now() - start;
  const { user, system } = process.cpuUsage(before);
  return { wall, cpu: (user + system) / 1000 };
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** Runs another of the benchmark's entry points, and gives the JSON that it prints. */
export function inFreshProcess<Result>(
  entry: string,
  args: string[],
  flags: string[] = [],
): Result {
  const script = fileURLToPath(new URL(`${entry}.mjs`, import.meta.url));
  const printed = execFileSync(process.execPath, [...flags, script, ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(printed);
}
