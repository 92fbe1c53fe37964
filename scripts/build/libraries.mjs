// Builds every library's `dist`: its code, its declarations and the map's JSON Schemas.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildDeclarations } from "./declarations.mjs";
import { libraries } from "./entries.mjs";

for (const { folder, entries } of libraries) {
  const outdir = join(folder, "dist");
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: folder,
    entryPoints: entries.map(({ name, source }) => ({ in: source, out: name })),
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    packages: "external",
    // With the workspace's `paths`, the other packages would be bundled too.
    tsconfigRaw: "{}",
  });
}
await buildDeclarations(libraries);
await import("../../packages/map-format/scripts/write-schemas.js");
