import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FORMATS, READ_FORMATS } from "@rhythmkit/convert";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { published, root } from "./support/workspace.ts";

/** Each package may import only from the rows above its own. */
const LAYERS = [
  ["chart"],
  ["zip"],
  published
    .filter(({ name, exports }) => exports?.["./format"] && name !== "@rhythmkit/chart")
    .map(({ name }) => name.split("/")[1]),
  ["charting"],
  ["media"],
  ["judge-core"],
  ["convert"],
  ["http-status"],
  ["versus"],
  ["player"],
  ["editor"],
  ["reference-game"],
  ["cli"],
];
const layerOf = (name) => LAYERS.findIndex((names) => names.includes(name));

const sourcesOf = (name) =>
  readdirSync(join(root, "packages", name, "src"), { recursive: true })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .map((path) => ({
      path: `${name}/src/${path}`,
      text: readFileSync(join(root, "packages", name, "src", path), "utf8"),
    }));

test.each(readdirSync(join(root, "packages")))("%s imports only upwards", (name) => {
  const imported = sourcesOf(name).flatMap(({ text }) =>
    [...text.matchAll(/(?:from |import\()"@rhythmkit\/([\w-]+)/g)].map(([, other]) => other),
  );
  expect(layerOf(name)).toBeGreaterThanOrEqual(0);
  expect(imported.filter((other) => layerOf(other) >= layerOf(name))).toEqual([]);
});

test("the engine and the command name formats in two files at most", () => {
  const ids = [...FORMATS, ...READ_FORMATS].map(({ id }) => id);
  const naming = ["convert", "cli"]
    .flatMap(sourcesOf)
    .filter(({ text }) =>
      ids.some((id) => new RegExp(`"${id}"|"@rhythmkit/${id}|--(to|for) ${id}`).test(text)),
    );
  expect(
    naming.map(({ path }) => path).slice(2),
    naming.map(({ path }) => path).join(", "),
  ).toEqual([]);
});

test("convert/core bundles without any format", async () => {
  const { metafile } = await build({
    entryPoints: [join(root, "packages/convert/src/core/index.ts")],
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    packages: "external",
    metafile: true,
    write: false,
  });
  const bundled = Object.keys(metafile.inputs).map((path) => path.split("/")[1]);
  expect(bundled).toContain("chart");
  expect(bundled.filter((name) => LAYERS[2].includes(name))).toEqual([]);
});
