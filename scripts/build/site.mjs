import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { NOTICES_FILE, noticesFor } from "./notices.mjs";
import { buildStandalone } from "./standalone.mjs";

/** `launch.json` belongs to whoever serves the site, so a kept copy could only mislead. */
const isKept = (path) => path !== "launch.json";

/** The service worker for the files in `folder`. It differs whenever one of them does. */
function serviceWorkerFor(folder) {
  const paths = readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => isKept(path) && statSync(join(folder, path)).isFile())
    .sort();
  const hash = createHash("sha256");
  for (const path of paths) hash.update(path).update(readFileSync(join(folder, path)));
  const release = { id: hash.digest("hex").slice(0, 16), paths };
  const code = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
  return `const RELEASE = ${JSON.stringify(release)};\n\n${code}`;
}

/** A Vite plugin that makes the built game a whole site: notices, offline use, and `lib`. */
export const site = (gameFolder) => ({
  name: "site",
  apply: "build",
  async writeBundle({ dir }) {
    writeFileSync(join(dir, NOTICES_FILE), noticesFor(gameFolder));
    writeFileSync(join(dir, "service-worker.js"), serviceWorkerFor(dir));
    // This comes last, since the game has no need of it offline.
    mkdirSync(join(dir, "lib"));
    for (const [name, text] of await buildStandalone()) writeFileSync(join(dir, "lib", name), text);
  },
});
