import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, vi } from "vitest";
import { run } from "../src/program.ts";

/** Gives each test an empty working folder. */
export function useScratchFolder() {
  const home = process.cwd();
  beforeEach(() => process.chdir(mkdtempSync(join(tmpdir(), "rhythmkit-"))));
  afterEach(() => {
    const folder = process.cwd();
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
}

export function create(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** Every file and folder under a folder. */
export const list = (folder) => readdirSync(folder, { recursive: true }).sort();

/** Runs the command in this process. An argument may not hold a space. */
export async function rhythmkit(line) {
  const printed = { out: "", err: "" };
  const capture = (stream, key) =>
    vi.spyOn(stream, "write").mockImplementation((text) => {
      printed[key] += text;
      return true;
    });
  const spies = [capture(process.stdout, "out"), capture(process.stderr, "err")];
  try {
    await run(line.split(" ").filter(Boolean));
    return { ...printed, code: process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}

export const report = async (line) => JSON.parse((await rhythmkit(`${line} --json`)).out);
