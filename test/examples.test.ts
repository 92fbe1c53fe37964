import { mkdtempSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { examples, examplesIn, projectWithPackages, readmes } from "./support/examples.ts";
import { root, run } from "./support/workspace.ts";

const project = projectWithPackages();

describe("the examples in the docs", () => {
  it.each(readmes.map((page) => [relative(root, page), page]))("%s has one", (_, page) => {
    expect(examplesIn(page)).not.toHaveLength(0);
  });

  it.each(examples)("%s: example %i runs on the built packages", async (_page, _number, code) => {
    const folder = mkdtempSync(join(project, "example-"));
    const printed = await run(folder, process.execPath, "--input-type=module", "--eval", code);

    // A comment after a one-line console.log states what it prints.
    const flat = (text) => text.replace(/\s+/g, " ");
    for (const [, stated] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g))
      expect(flat(printed)).toContain(flat(stated));
  });
});
