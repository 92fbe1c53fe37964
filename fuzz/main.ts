import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { damagedFile, runCase } from "./run-case.ts";
import { TARGETS, type Target } from "./targets.ts";

const SLOWEST_READ_MS = 1000;
const HANG_MS = 10_000;
const HEAP_MB = 256;
/** Typed arrays live outside the heap, so the whole process has a cap too. */
const PROCESS_MB = 512;

interface Job {
  name: string;
  seconds: number;
  /** Holds the number of the running case, which outlives a worker that hangs or dies. */
  current: Int32Array;
}

async function fuzz({ name, seconds, current }: Job): Promise<string> {
  const end = performance.now() + seconds * 1000;
  let [cases, accepted, slowest] = [0, 0, 0];
  while (performance.now() < end) {
    const outcome = runCase(TARGETS[name] as Target, Atomics.add(current, 0, 1) + 1);
    if (outcome.ms > SLOWEST_READ_MS) throw new Error(`Reading took ${outcome.ms} ms`);
    if (process.memoryUsage.rss() > PROCESS_MB * 2 ** 20) throw new Error("Too much memory");
    // Promises that a case left behind would otherwise pile up until the heap is full.
    await setImmediate();
    cases++;
    accepted += Number(outcome.accepted);
    slowest = Math.max(slowest, outcome.ms);
  }
  return `${cases} files, ${accepted} accepted, slowest read ${slowest.toFixed(0)} ms`;
}

function fuzzInWorker(job: Job): Promise<string> {
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB };
  const worker = new Worker(new URL(import.meta.url), { workerData: job, resourceLimits });
  return new Promise((resolve, reject) => {
    let lastSeen: number | undefined;
    const watchdog = setInterval(() => {
      if (job.current[0] === lastSeen) worker.terminate();
      lastSeen = job.current[0];
    }, HANG_MS);
    worker.on("message", resolve).on("error", reject);
    worker.on("exit", () => {
      clearInterval(watchdog);
      reject(new Error("The case hangs"));
    });
  });
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: { type: "string", default: "180" },
      from: { type: "string", default: "1" },
    },
  });
  const names = Object.keys(TARGETS);
  for (const name of positionals.length > 0 ? positionals : names) {
    const target = TARGETS[name];
    if (!target) throw new Error(`Expected one of ${names.join(", ")}; got ${name}`);
    const current = new Int32Array(new SharedArrayBuffer(4)).fill(Number(values.from) - 1);
    try {
      console.log(name.padEnd(16), await fuzzInWorker({ name, seconds: +values.seconds, current }));
    } catch (error) {
      const path = join(tmpdir(), `rhythmkit-fuzz-${name}-${current[0]}`);
      writeFileSync(path, damagedFile(target, current[0] as number));
      console.error(name.padEnd(16), `FAILED on case ${current[0]}, saved as ${path}\n`, error);
      process.exitCode = 1;
    }
  }
}

if (isMainThread) await main();
else parentPort?.postMessage(await fuzz(workerData));
