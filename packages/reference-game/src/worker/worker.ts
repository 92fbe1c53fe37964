import type { Reply, Request } from "./client.ts";
import { JOBS } from "./jobs.ts";

let results: Iterator<unknown> | AsyncIterator<unknown> | undefined;

addEventListener("message", async ({ data }: MessageEvent<Request | undefined>) => {
  try {
    if (data) results = (await JOBS[data.job]())(data.input as never);
    postMessage(await results?.next());
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply<never>);
  }
});
