import type { JOBS } from "./jobs.ts";

type Jobs = { [Job in keyof typeof JOBS]: Awaited<ReturnType<(typeof JOBS)[Job]>> };
export type Output<Job extends keyof Jobs> =
  ReturnType<Jobs[Job]> extends Iterable<infer Value> | AsyncIterable<infer Value> ? Value : never;

/** The first message to a worker. Each later one is empty, and asks for the next result. */
export type Request = { job: keyof Jobs; input: unknown };
export type Reply<Value> = IteratorResult<Value> | { error: string };

/**
 * Runs a job in a worker of its own. The worker makes a result only when the last one has been
 * taken, so a pack of any size has one song in memory. Aborting ends the results at once.
 */
export async function* runJob<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal?: AbortSignal,
): AsyncGenerator<Output<Job>> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let settle: (reply: Reply<Output<Job>>) => void = () => {};
  worker.onmessage = ({ data }) => settle(data);
  worker.onerror = ({ message }) => settle({ error: message ?? "Part of the game did not load" });
  signal?.addEventListener("abort", () => settle({ done: true, value: undefined }));
  try {
    for (let request: Request | undefined = { job, input }; !signal?.aborted; request = undefined) {
      worker.postMessage(request);
      const reply = await new Promise<Reply<Output<Job>>>((resolve) => {
        settle = resolve;
      });
      if ("error" in reply) throw new Error(reply.error);
      if (reply.done) return;
      yield reply.value;
    }
  } finally {
    worker.terminate();
  }
}

/** Runs a job for its first result. */
export async function ask<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal?: AbortSignal,
): Promise<Output<Job> | undefined> {
  for await (const result of runJob(job, input, signal)) return result;
  return undefined;
}
