import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { run } from "../support/workspace.ts";

const SIMFILE = "#TITLE:Steps;#BPMS:0=120;#NOTES:dance-single::Easy:1::\n1000\n0100\n0010\n0001\n;";

async function addressPrintedBy(server) {
  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const address = /http:\/\/[\w.]+:\d+\//.exec(printed);
    if (address) return address[0];
  }
  throw new Error(`The server stopped after printing: ${printed}`);
}

/** The tests of a `rhythmkit` command that is installed in `project`. */
export function testInstalledCommand(project) {
  const command = join(project, "node_modules/.bin/rhythmkit");

  it("converts a file", async () => {
    writeFileSync(join(project, "steps.sm"), SIMFILE);
    await run(project, command, "convert", "steps.sm", "--to", "sspm", "--out", "out");

    expect(readdirSync(join(project, "out"), { recursive: true })).toContainEqual(
      expect.stringMatching(/\.sspm$/),
    );
    expect(await run(project, command, "info", "out")).toContain("Steps");
  });

  it("serves the game", async () => {
    const server = spawn(command, ["play", "--port", "0"], { cwd: project });
    onTestFinished(() => server.kill() && once(server, "exit"));
    const address = await addressPrintedBy(server);

    const page = await (await fetch(address)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    const response = await fetch(new URL(script, address));
    expect(response.status).toBe(200);
    expect(response.headers.get("content-type")).toContain("javascript");
  });
}
