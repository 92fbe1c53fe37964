import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, describe, expect, it } from "vitest";
import { entryPoints, published, root, run, scratchFolder, tool } from "../support/workspace.ts";
import { testInstalledCommand } from "./command.ts";

const project = scratchFolder();
const tarballOf = (name) =>
  join(
    root,
    "tarballs",
    `${name.replace("@rhythmkit/", "rhythmkit-")}-${published[0].version}.tgz`,
  );

const CONSUMER = `
import type { Song } from "@rhythmkit/chart";
import { writeSong } from "@rhythmkit/convert";
import { autoplay, type Result, simulate } from "@rhythmkit/judge-core";
import { readSsc } from "@rhythmkit/ssc";
${entryPoints.map(({ specifier }, i) => `export * as entry${i} from "${specifier}";`).join("\n")}

const song: Song = readSsc("#BPMS:0=120;").song;
export const files: Map<string, Uint8Array> = writeSong(song, "sspm").files;
export const results: Result[] = song.charts.map((c) => simulate(song, c, autoplay(song, c)));
// @ts-expect-error: the types are real, not \`any\`.
writeSong(song, "no-such-format");
`;

beforeAll(async () => {
  rmSync(join(root, "tarballs"), { recursive: true, force: true });
  await run(root, "npm", "run", "tarballs");
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await run(project, "npm", "install", ...published.map(({ name }) => tarballOf(name)));
});

describe.each(published)("the tarball of $name", ({ name, exports }) => {
  it("has its README and licence", () => {
    for (const file of ["README.md", "LICENSE"])
      expect(existsSync(join(project, "node_modules", name, file)), file).toBe(true);
  });

  it("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(tarballOf(name))).buffer;
    expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  });

  it.runIf(exports)("passes are-the-types-wrong, as ES modules", async () => {
    const tarball = createPackageFromTarballData(new Uint8Array(readFileSync(tarballOf(name))));
    const { types, problems } = await checkPackage(tarball);
    const concernsUs = (problem) =>
      !["node10", "node16-cjs"].includes(problem.resolutionKind ?? problem.resolutionOption);
    expect(types).toEqual({ kind: "included" });
    expect(problems.filter(concernsUs)).toEqual([]);
  });
});

describe("a project that installed the tarballs", () => {
  it.each(entryPoints)("imports $specifier", async ({ specifier }) => {
    const code = `console.log(Object.keys(await import("${specifier}")).length)`;
    const count = await run(project, process.execPath, "--input-type=module", "--eval", code);
    expect(Number(count)).toBeGreaterThan(0);
  });

  it("type-checks, the libraries' declarations included", async () => {
    writeFileSync(join(project, "consumer.ts"), CONSUMER);
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023"];
    expect(await run(project, tool("tsc"), ...flags, "consumer.ts")).toBe("");
  });

  testInstalledCommand(project);
});
