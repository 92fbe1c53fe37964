#!/usr/bin/env node
import { run } from "./program.ts";

// A reader such as `head` may close the pipe before the report ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await run(process.argv.slice(2));
