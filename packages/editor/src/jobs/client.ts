import type { Jobs } from "./jobs.ts";

export type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
export type Output<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** Runs a job in a worker of its own, or without `worker` in the page. Aborting rejects. */
export async function runJob<Job extends keyof Jobs>(
  job: Job,
  input: Input<Job>,
  { worker: createWorker, signal }: { worker?: () => Worker; signal: AbortSignal },
): Promise<Output<Job>> {
  signal.throwIfAborted();
  if (!createWorker) {
    const { JOBS } = await import("./jobs.ts");
    const value = await JOBS[job](input as never);
    signal.throwIfAborted();
    return value as Output<Job>;
  }
  const worker = createWorker();
  const over = new AbortController();
  return new Promise<Output<Job>>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
    worker.onerror = ({ message }) => reject(new Error(message ?? "The editor did not load whole"));
    worker.onmessage = ({ data }) => {
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.value);
    };
    worker.postMessage({ job, input });
  }).finally(() => {
    over.abort();
    worker.terminate();
  });
}
