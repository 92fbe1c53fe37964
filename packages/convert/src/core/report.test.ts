import { expect, test } from "vitest";
import { summarise } from "./report.ts";

const kindsOf = (...codes) => {
  const losses = codes.map((code) => ({ code, message: code, severity: "play" }));
  const sections = summarise([{ title: "Tide", losses, warnings: [], mended: [] }]);
  return sections.map(({ kind, lines }) => [kind, ...lines.map(({ code }) => code)]);
};

test("a shortened hold matters only where holds are kept", () => {
  expect(kindsOf("holds-shortened")).toEqual([["play", "holds-shortened"]]);
  expect(kindsOf("holds-shortened", "grid-holds-dropped")).toEqual([
    ["play", "grid-holds-dropped"],
    ["detail", "holds-shortened"],
  ]);
});

test("a song whose music is missing will not work", () => {
  expect(kindsOf("missing-file")).toEqual([["unplayable", "missing-file"]]);
  const losses = [{ code: "missing-file", message: "A file is missing", severity: "play" }];
  const [{ lines }] = summarise([{ title: "Tide", losses, warnings: [], mended: [] }]);
  expect(lines[0].message).toBe("Audio that the song names is missing");
});
