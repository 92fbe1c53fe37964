import { cp, writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { NOTICES_FILE, noticesFor } from "../../scripts/build/notices.mjs";

export default defineConfig({
  entry: ["src/rhythmkit.ts"],
  format: "esm",
  platform: "node",
  target: "node20",
  noExternal: [/.*/],
  // Each codec is a file of its own, which is read only when a song needs it.
  splitting: true,
  clean: true,
  // commander and ws are CommonJS, and `require` Node's modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module";\nconst require = makeRequire(import.meta.url);',
  },
  async onSuccess() {
    await cp("../reference-game/dist", "dist/game", { recursive: true });
    await writeFile(`dist/${NOTICES_FILE}`, noticesFor("."));
  },
});
