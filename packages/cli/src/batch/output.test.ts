import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bytesOf } from "../../../../test/support/bytes.ts";
import { list, useScratchFolder } from "../../test/command.ts";
import { Output } from "./output.ts";
import { stageFiles } from "./staging.ts";

useScratchFolder();

/** A run that has claimed a song and staged its files. */
function staged(paths, text) {
  const output = new Output([], { to: "sm", out: "out" }, paths[0].includes("/"));
  const slot = output.claim("Tide", ["Tide"]);
  stageFiles(slot.staging, new Map(paths.map((path) => [path, bytesOf(text)])));
  return { commit: () => output.commit(slot), close: () => output.close() };
}

test.each([
  [["Tide/a.sm"], ["Tide/b.sm"], ["Tide", "Tide/a.sm"]],
  [["Tide [B].sspm"], ["Tide [A].sspm", "Tide [B].sspm"], ["Tide [B].sspm"]],
])("of two runs that both found %s free, the loser leaves nothing", (won, lost, left) => {
  const [first, second] = [staged(won, "first"), staged(lost, "second")];
  first.commit();
  expect(second.commit).toThrow(expect.objectContaining({ code: "already-exists" }));
  expect([list("out"), readFileSync(`out/${won[0]}`, "utf8")]).toEqual([left, "first"]);
});

test("a run that is stopped leaves nothing of a song that it has not committed", () => {
  staged(["Tide/a.sm"], "half").close();
  expect(list("out")).toEqual([]);
});
