import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Every package that goes to npm, as its manifest and `folder`. */
export const published = readdirSync(join(root, "packages"))
  .map((name) => join(root, "packages", name))
  .map((folder) => ({ folder, ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) }))
  .filter((manifest) => !manifest.private);

/** Everything that can be imported as code, such as `@rhythmkit/http-status/node`. */
export const entryPoints = published.flatMap(({ name, folder, exports = {} }) =>
  Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path, target]) => ({
      specifier: name + path.slice(1),
      types: join(folder, target.types),
      code: join(folder, target.default),
    })),
);

/** An empty folder outside the checkout, removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rhythmkit-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const tool = (name) => join(root, "node_modules/.bin", name);

/** Runs a program and gives what it printed. A failure carries that too. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
