import { GCProfiler, getHeapStatistics } from "node:v8";

export type Work = () => unknown;

const collectGarbage = globalThis.gc as () => void;

function time(work: Work): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** Median milliseconds of two jobs. They take turns, so that a busy machine slows both alike. */
export function timeInTurns(first: Work, second: Work, rounds: number): [number, number] {
  const warmUp = Math.ceil(rounds / 3);
  const samples = Array.from({ length: warmUp + rounds }, () => [time(first), time(second)]);
  const medianOf = (side: number) => median(samples.slice(warmUp).map((s) => s[side] as number));
  return [medianOf(0), medianOf(1)];
}

/** Bytes that a job takes from the heap and for typed arrays, garbage included. */
export function allocatedBytes(work: Work): number {
  collectGarbage();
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
