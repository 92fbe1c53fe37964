import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built files be served from any sub-path.
  base: "./",
  resolve: { tsconfigPaths: true },
  // The Theora decoder asks for these only when it finds itself in Node.
  worker: { format: "es", rolldownOptions: { external: ["fs", "path"] } },
});
