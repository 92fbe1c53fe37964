import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import { printable } from "@rhythmkit/chart";
import type { Failure } from "@rhythmkit/convert";
import { type Job, runJob, type Staged } from "./job.ts";

/** Does jobs, some at a time. */
export interface Runner {
  /** Waits until there is room for one more job. */
  vacancy(): Promise<unknown>;
  /** Gives undefined for a job that was cut short. */
  run(job: Job): Promise<Staged | Failure | undefined>;
  stop(): Promise<unknown>;
}

/** One job at a time, on this thread. The job in hand is always finished. */
export function onThisThread(): Runner {
  let running: Promise<Staged | Failure> | undefined;
  const wait = async () => running;
  return {
    vacancy: wait,
    run(job) {
      running = runJob(job);
      return running;
    },
    stop: wait,
  };
}

/** Starts up to `count` workers as they are needed. `script` is a program that calls `serveJobs`. */
export function onWorkers(script: URL, count: number, signal: AbortSignal): Runner {
  const idle: Worker[] = [];
  const busy = new Map<Worker, Promise<unknown>>();

  const runOn = async (worker: Worker, job: Job) => {
    try {
      worker.postMessage(job);
      const [outcome] = await once(worker, "message", { signal });
      idle.push(worker);
      return outcome as Staged | Failure;
    } catch (error) {
      await worker.terminate();
      if (signal.aborted) return undefined;
      // A worker that runs out of memory costs one song.
      const message = printable(String(error));
      return { path: job.path, error: { code: "unexpected-error", message } };
    } finally {
      busy.delete(worker);
    }
  };

  return {
    vacancy: async () => busy.size < count || Promise.race(busy.values()),
    run(job) {
      const worker = idle.pop() ?? new Worker(script);
      const outcome = runOn(worker, job);
      busy.set(worker, outcome);
      return outcome;
    },
    stop: () => Promise.all([...idle, ...busy.keys()].map((worker) => worker.terminate())),
  };
}

/** A worker's whole program. */
export function serveJobs(): void {
  parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await runJob(job)));
}
