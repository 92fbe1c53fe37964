import { cpSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe } from "vitest";
import { root, run, scratchFolder } from "../support/workspace.ts";
import { testInstalledCommand } from "./command.ts";

const repository = scratchFolder();
const project = scratchFolder();

describe("a project that installed the repository by its git URL", () => {
  beforeAll(async () => {
    // A repository of its own, so that uncommitted changes are tested too.
    const filter = (path) => ![".git", "node_modules"].includes(basename(path));
    cpSync(root, repository, { recursive: true, filter });
    const git = (...args) =>
      run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
    await git("init");
    await git("add", "--all");
    await git("commit", "--quiet", "--no-gpg-sign", "--message", "Snapshot");

    writeFileSync(join(project, "package.json"), "{}");
    await run(project, "npm", "install", `git+${pathToFileURL(repository)}`);
  });

  testInstalledCommand(project);
});
