#!/usr/bin/env node
// Judges a fixed set of replays in V8 and in JavaScriptCore, and compares the results bit for bit.
// It runs the `jsc` on PATH, or the program that JSC names.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const jsc = process.env.JSC ?? "jsc";
const entry = new URL("../packages/judge-core/test/engine-report.ts", import.meta.url);
const folder = mkdtempSync(join(tmpdir(), "rhythmkit-determinism-"));

const [bundle] = buildSync({
  entryPoints: [fileURLToPath(entry)],
  tsconfig: fileURLToPath(new URL("../tsconfig.json", import.meta.url)),
  bundle: true,
  globalName: "judge",
  target: "es2022",
  write: false,
}).outputFiles;

/** Prints `expression` after the bundle in one engine, and returns the lines. */
function evaluate(engine, expression) {
  const script = join(folder, "script.js");
  writeFileSync(script, `${bundle.text}\n(globalThis.print ?? console.log)(${expression});`);
  const run = spawnSync(engine, [script], { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (run.error?.code === "ENOENT") {
    throw new Error(`${engine} was not found. Debian has it in libjavascriptcoregtk-4.0-bin.`);
  }
  if (run.status !== 0) {
    throw new Error(`${engine} failed: ${run.error?.message ?? run.stderr + run.stdout}`);
  }
  return run.stdout.trim().split("\n");
}

function compare(name, inV8, inJsc = "") {
  if (inV8 === inJsc) {
    console.log(`${name}: the same, in ${JSON.parse(inV8).result.judgements.length} judgements`);
    return;
  }
  let at = 0;
  while (inV8[at] === inJsc[at]) at++;
  const around = (line) => line.slice(Math.max(at - 60, 0), at + 40);
  console.error(`${name}: DIFFERENT\n  V8:  ${around(inV8)}\n  JSC: ${around(inJsc)}`);
  process.exitCode = 1;
}

try {
  const [replays] = evaluate(process.execPath, "JSON.stringify(judge.recordReplays())");
  const [inV8, inJsc] = [process.execPath, jsc].map((engine) =>
    evaluate(engine, `judge.report(${replays}).join("\\n")`),
  );
  for (const [index, [name]] of JSON.parse(replays).entries()) {
    compare(name, inV8[index], inJsc[index]);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
