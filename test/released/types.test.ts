import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { examples, projectWithPackages } from "../support/examples.ts";
import { root, run, tool } from "../support/workspace.ts";

const project = projectWithPackages();

it("the obvious TypeScript and the docs' examples compile under --strict", async () => {
  copyFileSync(join(root, "test/released/obvious.ts"), join(project, "obvious.mts"));
  for (const [page, number, code] of examples) {
    writeFileSync(join(project, `${page.replaceAll(/\W/g, "-")}-${number}.mjs`), code);
  }
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    module: "nodenext",
    target: "es2023",
    typeRoots: [join(root, "node_modules/@types")],
    types: ["node"],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect(await run(project, tool("tsc"))).toBe("");
});
