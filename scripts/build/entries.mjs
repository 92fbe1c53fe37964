import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The subpath `./edit` is `src/edit/index.ts`, and is built as `dist/edit.js`. */
function entriesOf(folder) {
  const { exports = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.keys(exports)
    .filter((path) => exports[path].types)
    .map((path) => ({
      name: path === "." ? "index" : path.slice("./".length),
      source: join(folder, "src", path, "index.ts"),
    }));
}

/** Every package that can be imported, as its `folder` and `entries`. */
export const libraries = readdirSync(join(root, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => join(root, "packages", name))
  .map((folder) => ({ folder, entries: entriesOf(folder) }))
  .filter(({ entries }) => entries.length > 0);
