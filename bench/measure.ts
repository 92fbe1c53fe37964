import { GCProfiler, getHeapStatistics } from "node:v8";

export type Work = () => unknown;

function time(work: Work): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** How two jobs compare. Both ratios are the second job's time over the first's. */
export interface Comparison {
  /** Median milliseconds. */
  first: number;
  second: number;
  /** In the median round. */
  ratio: number;
  /** Over all rounds, so that every garbage collection counts, however rare. */
  totalRatio: number;
}

/** Times two jobs after a warm-up. They take turns, so that a busy machine slows both alike. */
export function timeInTurns(first: Work, second: Work, rounds: number): Comparison {
  const round = () => ({ first: time(first), second: time(second) });
  const samples = Array.from({ length: rounds + (rounds >> 1) }, round).slice(-rounds);
  const firsts = samples.map((sample) => sample.first);
  const seconds = samples.map((sample) => sample.second);
  return {
    first: median(firsts),
    second: median(seconds),
    ratio: median(samples.map((sample) => sample.second / sample.first)),
    totalRatio: sum(seconds) / sum(firsts),
  };
}

/** Enough rounds for about a second of a job, as quick jobs need more to settle. */
export const roundsFor = (work: Work) => Math.min(Math.max(Math.round(1000 / time(work)), 9), 61);

/** The second job's memory over the first's, in the median round. Run it on warm jobs. */
export const memoryInTurns = (first: Work, second: Work, rounds: number) =>
  median(Array.from({ length: rounds }, () => allocatedBytes(second) / allocatedBytes(first)));

/**
 * Bytes that a job takes from the heap and for typed arrays, garbage included. It needs
 * `--no-concurrent-array-buffer-sweeping`, or buffers are freed between the counts. No collection
 * is forced, because that discards optimised code, and slower code makes more garbage.
 */
function allocatedBytes(work: Work): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics();
  work();
  const after = getHeapStatistics();
  let bytes =
    after.used_heap_size + after.external_memory - before.used_heap_size - before.external_memory;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    const [full, swept] = [beforeGC.heapStatistics, afterGC.heapStatistics];
    bytes += full.usedHeapSize + full.externalMemory - swept.usedHeapSize - swept.externalMemory;
  }
  return bytes;
}
