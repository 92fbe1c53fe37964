import { GCProfiler, getHeapStatistics } from "node:v8";
import { median, timed, type Work } from "../measure.ts";

export const FACTOR = 10;

/** Without this flag, typed arrays are freed between the counts of memory. */
export const NODE_FLAGS = ["--no-concurrent-array-buffer-sweeping"];

const FEWEST_ROUNDS = 3;
const MOST_ROUNDS = 100;

/** What `FACTOR` times the input costs, as multiples. */
export interface Growth {
  time: number;
  memory: number;
}

/**
 * One large job takes turns with `FACTOR` small ones whose results are kept, so that both sides read
 * and keep as much. Time is each side's best round, since noise only adds to it.
 */
export function measureGrowth(prepare: (size: number) => Work, size: number, ms: number): Growth {
  const smallJobs = Array.from({ length: FACTOR }, () => prepare(size));
  const largeJob = prepare(size * FACTOR);
  const small: Growth[] = [];
  const large: Growth[] = [];
  const spent = () => [...small, ...large].reduce((sum, { time }) => sum + time, 0);
  while (large.length < FEWEST_ROUNDS || (large.length < MOST_ROUNDS && spent() < ms)) {
    small.push(costOf(() => smallJobs.map((job) => job())));
    large.push(costOf(largeJob));
  }
  const time = (costs: Growth[]) => Math.min(...costs.map((cost) => cost.time));
  const memory = (costs: Growth[]) => median(costs.map((cost) => cost.memory));
  return {
    time: (FACTOR * time(large)) / time(small),
    memory: (FACTOR * memory(large)) / memory(small),
  };
}

/**
 * CPU time, and the bytes taken from the heap and for typed arrays, garbage included. No collection
 * is forced, because that discards optimised code, and slower code makes more garbage.
 */
function costOf(work: Work): Growth {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics();
  const { cpu } = timed(work);
  const after = getHeapStatistics();
  let memory =
    after.used_heap_size + after.external_memory - before.used_heap_size - before.external_memory;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    const [full, swept] = [beforeGC.heapStatistics, afterGC.heapStatistics];
    memory += full.usedHeapSize + full.externalMemory - swept.usedHeapSize - swept.externalMemory;
  }
  return { time: cpu, memory };
}
