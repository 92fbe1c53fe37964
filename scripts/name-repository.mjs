// npm accepts a provenance statement only from the repository that a package's manifest names.
// This puts the repository that the workflow runs in into each manifest, just before publishing.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;

for (const name of repository ? readdirSync("packages") : []) {
  const directory = `packages/${name}`;
  const path = `${directory}/package.json`;
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  manifest.repository = { type: "git", url: `git+${server}/${repository}.git`, directory };
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}
