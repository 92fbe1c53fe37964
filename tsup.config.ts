import { defineConfig } from "tsup";

// tsup finds this file from each library's folder.
export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2023",
  dts: true,
  clean: true,
});
