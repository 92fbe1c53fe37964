import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { sm, zipOf } from "../packages/convert/test/files.ts";
import { root, scratchFolder } from "./support/workspace.ts";

const command = join(root, "packages/cli/dist/rhythmkit.js");
const folder = scratchFolder();
const CHART = "#NOTES:dance-single::Hard:1::1000;";

/** Saves files in a folder, and gives the report of the built command on it, in a 512 MB heap. */
function reportOn(name, files, line) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    writeFileSync(join(folder, name, path), contents);
  }
  const args = ["--max-old-space-size=512", command, ...line.split(" "), name, "--json"];
  const options = { cwd: folder, encoding: "utf8", timeout: 100_000, maxBuffer: 20_000_000 };
  return JSON.parse(spawnSync(process.execPath, args, options).stdout);
}

const messagesOf = ({ failures }) => failures.map(({ error }) => error.message);

test.each([
  ["tags", "a.sm", () => sm() + "#;".repeat(16_000_000), /200000 tags/],
  ["colons", "a.sm", () => `${sm()}#X${":".repeat(32_000_000)};`, /1000000 fields/],
  ["charts", "a.sm", () => sm() + "#NOTES:;".repeat(2_000_000), /200000 tags/],
  ["objects", "map.json", () => `{"x":[${"{},".repeat(16_000_000)}{}]}`, /2500000 JSON objects/],
])("a small zip of millions of %s is refused", { timeout: 120_000 }, (name, file, make, reason) => {
  const report = reportOn(name, { "a.zip": zipOf({ [file]: make() }) }, "info");
  expect(messagesOf(report)).toEqual([expect.stringMatching(reason)]);
});

test("1,500 charts with a note after a day are not written as FNF", () => {
  const files = { "a.sm": `#OFFSET:-86000;#BPMS:0=120;${CHART.repeat(1500)}` };
  const report = reportOn("far", files, "convert --to fnf --out far-mod");
  expect(messagesOf(report)).toEqual([expect.stringMatching(/at most 67108864 bytes/)]);
});

test.each(["convert --to twx --out tempos-twx", "hash --groovestats"])(
  "thousands of charts on thousands of tempos are refused by %s",
  (line) => {
    const tempos = Array.from({ length: 5000 }, (_, beat) => `${beat}=${120 + (beat % 2)}`);
    const report = reportOn("tempos", { "a.sm": `#BPMS:${tempos};${CHART.repeat(2000)}` }, line);
    expect(messagesOf(report)).toEqual([
      expect.stringMatching(/at most 2000000 t.* all the charts/),
    ]);
  },
);

test("3,000 charts under a long title are hashed", () => {
  const files = { "a.sm": `#TITLE:${"x".repeat(200_000)};#BPMS:0=120;${CHART.repeat(3000)}` };
  const report = reportOn("title", files, "hash");
  expect([report.charts.length, report.failures]).toEqual([3000, []]);
});

test("titles that share their first 100 characters get two names", () => {
  const start = "x".repeat(100);
  const files = { "a/a.sm": sm(`${start}a`), "b/b.sm": sm(`${start}b`) };
  expect(reportOn("alike", files, "convert --to sspm --out alike-maps").failures).toEqual([]);
  expect(readdirSync(join(folder, "alike-maps"))).toHaveLength(2);
});
