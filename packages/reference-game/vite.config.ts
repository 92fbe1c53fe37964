import { defineConfig } from "vite";
import { site } from "../../scripts/build/site.mjs";

export default defineConfig({
  // Relative addresses let the built files be served from any sub-path.
  base: "./",
  resolve: { tsconfigPaths: true },
  // The Theora decoder asks for these only when it finds itself in Node.
  worker: { format: "es", rolldownOptions: { external: ["fs", "path"] } },
  plugins: [site(import.meta.dirname)],
  // test/packages/first-load.test.ts holds the limit on size.
  build: { chunkSizeWarningLimit: Infinity, rolldownOptions: { checks: { pluginTimings: false } } },
});
