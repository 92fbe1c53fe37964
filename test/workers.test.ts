import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { sm } from "../packages/convert/test/files.ts";
import { clickTrack } from "./support/audio.ts";
import { root, run, scratchFolder } from "./support/workspace.ts";

const command = join(root, "packages/cli/dist/rhythmkit.js");

/** A folder with a pack of songs that share a title, and whose audio is as long as given. */
async function folderWithPack(lengths) {
  const folder = scratchFolder();
  for (const [index, seconds] of lengths.entries()) {
    const song = join(folder, "pack", String(index));
    mkdirSync(song, { recursive: true });
    writeFileSync(join(song, "a.sm"), sm("Tide", "#MUSIC:a.wav;"));
    writeFileSync(join(song, "a.wav"), await clickTrack("wav", [0.1], { seconds, channels: 1 }));
  }
  return folder;
}

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, readFileSync(join(folder, path), "base64")]);

const [uneven, long] = [await folderWithPack([10, 1, 1, 2]), await folderWithPack([1, 600])];

test("worker threads give the files and the report of one thread", async () => {
  const convert = async (jobs) => {
    const cwd = join(uneven, jobs);
    mkdirSync(cwd);
    const flags = ["--to", "fnf", "--out", "mods", "--json", "--jobs", jobs];
    const printed = await run(cwd, process.execPath, command, "convert", "../pack", ...flags);
    return [JSON.parse(printed), contentsOf(join(cwd, "mods"))];
  };
  const alone = await convert("1");
  expect(alone[0].songs).toHaveLength(4);
  expect(await convert("3")).toEqual(alone);
});

test("Ctrl+C drops the song that is being encoded, and leaves none of it", async () => {
  const flags = ["--to", "fnf", "--out", "mods", "--jobs", "1"];
  const child = spawn(process.execPath, [command, "convert", "pack", ...flags], { cwd: long });
  await vi.waitUntil(() => existsSync(join(long, "mods/Tide")), { timeout: 50_000, interval: 10 });
  child.kill("SIGINT");
  const [code] = await once(child, "exit");
  expect([code, readdirSync(join(long, "mods"))]).toEqual([130, ["Tide"]]);
});
