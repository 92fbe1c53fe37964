import type { Reply, Request } from "./client.ts";
import { JOBS } from "./jobs.ts";

let results: Iterator<unknown> | undefined;

addEventListener("message", ({ data }: MessageEvent<Request | undefined>) => {
  try {
    if (data) results = JOBS[data.job](data.input as never);
    postMessage(results?.next());
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply<never>);
  }
});
