import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { published, root, scratchFolder } from "./workspace.ts";

/** An empty project in which the built packages are installed. */
export function projectWithPackages() {
  const project = scratchFolder();
  mkdirSync(join(project, "node_modules/@rhythmkit"), { recursive: true });
  for (const { name, folder } of published) {
    symlinkSync(folder, join(project, "node_modules", name), "junction");
  }
  // Node 20 has no WebSocket for a match's client.
  mkdirSync(join(project, "node_modules/@types"), { recursive: true });
  for (const name of ["node_modules/ws", "node_modules/@types/ws"]) {
    symlinkSync(join(root, name), join(project, name), "junction");
  }
  return project;
}

export const readmes = [root, ...published.filter((p) => p.exports).map((p) => p.folder)].map(
  (folder) => join(folder, "README.md"),
);

const docs = readdirSync(join(root, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join(root, "docs", name));

export const examplesIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);

/** Every JavaScript example in the docs, as its page, its number there, and its code. */
export const examples = [...readmes, ...docs].flatMap((page) =>
  examplesIn(page).map((code, index) => [relative(root, page), index + 1, code]),
);
