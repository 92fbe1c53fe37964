import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { beforeAll, expect, it } from "vitest";
import { published, root } from "../support/workspace.ts";

const { dependencies } = published.find(({ name }) => name === "@rhythmkit/media");
const CODECS = [...Object.keys(dependencies), "ogv"];

const isOnDemand = (module) =>
  module.includes("/packages/editor/") ||
  CODECS.some((name) => module.includes(`/node_modules/${name}/`));

/** What the page loads at first, and its worker to make the bundled songs' music. */
const loads = { page: [], worker: [] };

const recordIn = (files, entry) => ({
  name: "first-load",
  enforce: "post",
  generateBundle(_, bundle) {
    const isEntry = (name) => entry.test(bundle[name].facadeModuleId ?? "");
    const names = new Set(Object.keys(bundle).filter(isEntry));
    for (const name of names) {
      const { imports = [], viteMetadata } = bundle[name];
      for (const next of [...imports, ...(viteMetadata?.importedCss ?? [])]) names.add(next);
      files.push(bundle[name]);
    }
  },
});

beforeAll(async () => {
  await build({
    root: join(root, "packages/reference-game"),
    logLevel: "error",
    build: { write: false },
    plugins: [recordIn(loads.page, /\/index\.html$/)],
    worker: { plugins: () => [recordIn(loads.worker, /\/worker\/(worker|synthesise)\.ts$/)] },
  });
});

it.each([
  ["page", 140_000],
  ["worker", 20_000],
])("the game's %s first loads no editor or codec, and under %i gzipped bytes", (part, most) => {
  const modules = loads[part].flatMap(({ moduleIds = [] }) => moduleIds);
  expect(modules).not.toHaveLength(0);
  expect(modules.filter(isOnDemand)).toEqual([]);

  const sizes = loads[part].map(({ code, source }) => gzipSync(code ?? source).length);
  const size = sizes.reduce((sum, each) => sum + each);
  console.log(`${part}: ${size} bytes`);
  expect(size).toBeLessThan(most);
});
