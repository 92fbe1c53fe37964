import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import ts from "typescript";
import { expect, it } from "vitest";
import { entryPoints, published, root, run } from "../support/workspace.ts";

it.each([
  ["readSspm", "sspm", 14_000],
  ["readSsc", "ssc", 14_000],
  ["readMapJson", "map-format", 18_000],
])("%s from %s bundles for the browser in under %i gzipped bytes", async (name, folder, most) => {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${name} } from "./dist/index.js";`,
      resolveDir: join(root, "packages", folder),
    },
    // Without the workspace's `paths`, imports resolve to the built packages, as they do for users.
    tsconfigRaw: "{}",
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const size = gzipSync(outputFiles[0].contents).length;
  console.log(`${name}: ${size} bytes`);
  expect(size).toBeLessThan(most);
});

// `export *` drops a name in silence when two packages share it.
it("lib/rhythmkit.js has every export of the formats, convert, the judge and the player", async () => {
  const bundled = published
    .filter(({ name, exports }) => exports?.["./format"] || /convert|judge-core|player/.test(name))
    .map(({ folder }) => join(folder, "dist/index.js"));
  const namesIn = async (path) => {
    const code = `console.log(Object.keys(await import("${pathToFileURL(path)}")).join())`;
    const names = await run(root, process.execPath, "--input-type=module", "--eval", code);
    return names.trim().split(",");
  };
  const offered = await namesIn(join(root, "packages/reference-game/dist/lib/rhythmkit.js"));
  const wanted = (await Promise.all(bundled.map(namesIn))).flat();
  expect(wanted.filter((name) => !offered.includes(name))).toEqual([]);
});

const program = ts.createProgram(
  entryPoints.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext },
);

it.each(entryPoints)("$specifier has a doc comment on every export", ({ types }) => {
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(types)),
  );
  const isBare = (symbol) => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return target.getDocumentationComment(checker).length === 0;
  };
  expect(exported).not.toHaveLength(0);
  expect(exported.filter(isBare).map(({ name }) => name)).toEqual([]);
});
