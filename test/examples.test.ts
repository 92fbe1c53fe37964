import { mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { published, root, run, scratchFolder } from "./support/workspace.ts";

const project = scratchFolder();
mkdirSync(join(project, "node_modules/@rhythmkit"), { recursive: true });
for (const { name, folder } of published)
  symlinkSync(folder, join(project, "node_modules", name), "junction");

const readmes = [root, ...published.filter((p) => p.exports).map((p) => p.folder)].map((folder) =>
  join(folder, "README.md"),
);
const guides = readdirSync(join(root, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => join(root, "docs", name));

const examplesIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);

describe("the examples in the docs", () => {
  it.each(readmes.map((page) => [relative(root, page), page]))("%s has one", (_, page) => {
    expect(examplesIn(page)).not.toHaveLength(0);
  });

  const examples = [...readmes, ...guides].flatMap((page) =>
    examplesIn(page).map((code, index) => [relative(root, page), index + 1, code]),
  );
  it.each(examples)("%s: example %i runs on the built packages", async (_page, _number, code) => {
    const folder = mkdtempSync(join(project, "example-"));
    const printed = await run(folder, process.execPath, "--input-type=module", "--eval", code);

    // A comment after a one-line console.log states what it prints.
    const flat = (text) => text.replace(/\s+/g, " ");
    for (const [, stated] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g))
      expect(flat(printed)).toContain(flat(stated));
  });
});
