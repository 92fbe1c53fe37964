import { describe, expect, it } from "vitest";
import { runCase } from "../fuzz/run-case.ts";
import { TARGETS } from "../fuzz/targets.ts";

const CASES = 400;

describe.each(Object.entries(TARGETS))("damaged %s files", (_, target) => {
  it("start from sound ones", () => {
    for (const seed of target.seeds) expect(() => target.read(seed)).not.toThrow();
  });

  it("give a result that the other packages can use, or a ChartError", () => {
    const outcomes = Array.from({ length: CASES }, (_, index) => runCase(target, index + 1));
    expect(outcomes.some(({ accepted }) => accepted)).toBe(true);
  });
});
