import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built files be served from any sub-path.
  base: "./",
  resolve: { tsconfigPaths: true },
  worker: { format: "es" },
});
