import { expect, test } from "vitest";
import { UniqueNames } from "./unique-names.ts";

const createNames = () => new UniqueNames((name, number) => `${name} ${number}`);

test("names that differ only in letter case or in how accents are stored get numbers", () => {
  const names = createNames();
  const wishes = ["Caf\u00e9", "caf\u00e9 2", "CAFE\u0301"];
  expect(wishes.map((wish) => names.claim(wish))).toEqual([
    "Caf\u00e9",
    "caf\u00e9 2",
    "CAFE\u0301 3",
  ]);
});

test("a group of names is taken whole or not at all", () => {
  const names = createNames();
  expect(names.tryClaim(["a", "b"])).toBe(true);
  expect(names.tryClaim(["c", "B"])).toBe(false);
  expect(names.claim("c")).toBe("c");
});
