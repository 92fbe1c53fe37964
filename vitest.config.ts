import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@rhythmkit\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@rhythmkit\/([\w-]+)\/(\w+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    setupFiles: ["test/support/seed.ts"],
    // Built code is for Node to load as it is.
    server: { deps: { external: [/\/packages\/[\w-]+\/dist\//] } },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          // The libraries keep no state, and loading them anew for each file doubles the time.
          isolate: false,
          // Vitest would leave one core idle, which on a small machine is half of them.
          maxWorkers: availableParallelism(),
          include: [
            "packages/*/{src,test}/**/*.test.ts",
            "test/*.test.ts",
            "test/released/*.test.ts",
          ],
        },
      },
      {
        extends: true,
        test: { name: "browser", include: ["test/browser/*.test.ts"], fileParallelism: false },
      },
      {
        extends: true,
        test: {
          name: "packages",
          include: ["test/packages/*.test.ts"],
          fileParallelism: false,
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
