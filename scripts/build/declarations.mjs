import { dirname, join, resolve, sep } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { root } from "./entries.mjs";

const declarationOf = (source) => source.replace(/(\.d)?\.[jt]s$/, ".d.ts");

/**
 * Each source file's declarations, by path. One program serves all the libraries, since loading the
 * standard library's types is most of what a small one costs. `npm run typecheck` does the checking.
 */
function declare(sources) {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(sources, {
    ...options,
    lib: ["lib.es2023.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"],
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
    noCheck: true,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
  });
  const texts = new Map();
  const { diagnostics } = program.emit(undefined, (path, text) => texts.set(resolve(path), text));
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  return texts;
}

/** Gives Rollup one library's declarations, and leaves imports of other packages as they are. */
const declarationsIn = (folder, texts) => ({
  name: "declarations",
  resolveId(specifier, importer) {
    if (!importer) return specifier;
    if (!specifier.startsWith(".")) return false;
    const path = declarationOf(resolve(dirname(importer), specifier));
    if (path.startsWith(folder + sep)) return path;
    throw new Error(`${importer} needs a type from ${path}, which that package does not export`);
  },
  load: (path) => texts.get(path),
});

/** Writes a `.d.ts` for each entry, with only what its exports need. */
export async function buildDeclarations(libraries) {
  const texts = declare(libraries.flatMap(({ entries }) => entries.map(({ source }) => source)));
  for (const { folder, entries } of libraries) {
    const bundle = await rollup({
      input: Object.fromEntries(entries.map(({ name, source }) => [name, declarationOf(source)])),
      plugins: [declarationsIn(folder, texts), dts()],
    });
    await bundle.write({ dir: join(folder, "dist") });
  }
}
