import { expect, test } from "vitest";
import { Records } from "./records.ts";

test("records are kept apart by revision and rate, and a released one is revision 1", async () => {
  const terms = { playHash: "abc", ruleset: "itg" };
  const rows = new Map([["abc itg", { ...terms, score: 90 }]]);
  const database = {
    get: async (_, key) => rows.get(key),
    put: async (key, { records }) => rows.set(key, records),
  };
  const records = new Records(database, [...rows.values()]);
  const offer = async (revision, rate, score) =>
    (await records.offer({ ...terms, revision, rate, score })).isBest;

  expect([await offer(1, 1, 80), await offer(2, 1, 50), await offer(2, 1.5, 10)]).toEqual([
    false,
    true,
    true,
  ]);
  expect(records.get({ ...terms, revision: 2, rate: 1 }).score).toBe(50);
  expect(records.earlier({ ...terms, revision: 2, rate: 1 }).score).toBe(90);
  expect(records.earlier({ ...terms, revision: 2, rate: 1.5 })).toBeUndefined();
});
