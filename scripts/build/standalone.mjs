import { basename, join } from "node:path";
import { build } from "esbuild";
import { libraries, root } from "./entries.mjs";
import { NOTICES_FILE, noticesFor } from "./notices.mjs";

const hasFormat = ({ entries }) => entries.some(({ name }) => name === "format");

/** The model and every format, with these. */
const EXTRAS = ["convert", "judge-core", "player"];

/** Builds `rhythmkit.js`, for a page with no build step, and gives its folder's files by name. */
export async function buildStandalone() {
  const folders = libraries
    .filter((library) => hasFormat(library) || EXTRAS.includes(basename(library.folder)))
    .map(({ folder }) => folder);
  const contents = folders
    .map((folder) => `export * from "@rhythmkit/${basename(folder)}";`)
    .join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    entryNames: "rhythmkit",
    outdir: root,
    tsconfig: join(root, "tsconfig.json"),
    bundle: true,
    // The codecs stay in files of their own, which load when a song needs them.
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    write: false,
  });
  return new Map([
    ...outputFiles.map(({ path, text }) => [basename(path), text]),
    [NOTICES_FILE, noticesFor(...folders)],
  ]);
}
