import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// tsup finds this file from each library's folder. The subpath `./edit` is `src/edit/index.ts`.
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const subpaths = Object.keys(exports)
  .filter((path) => path !== "." && exports[path].types)
  .map((path) => path.slice("./".length));

export default defineConfig({
  entry: {
    index: "src/index.ts",
    ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: "esm",
  platform: "neutral",
  target: "es2023",
  dts: true,
  clean: true,
});
