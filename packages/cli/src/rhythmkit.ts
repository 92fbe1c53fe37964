#!/usr/bin/env node
import { run } from "./program.ts";

// A reader such as `head` may close the pipe before the report ends.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

await run(process.argv.slice(2));
