#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { serveJobs } from "./batch/threads.ts";
import { run } from "./program.ts";

// A reader such as `head` may close the pipe before the report ends.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

if (isMainThread) await run(process.argv.slice(2), new URL(import.meta.url));
else serveJobs();
