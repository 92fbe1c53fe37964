import { describe, expect, it } from "vitest";
import { runCase } from "../fuzz/run-case.ts";
import { TARGETS } from "../fuzz/targets.ts";

const CASES = 80;
/** A strict format may need more cases before one gets past its reader. */
const MOST_CASES = 400;

describe.each(Object.entries(TARGETS))("damaged %s files", (_, target) => {
  it("start from sound ones", () => {
    for (const seed of target.seeds) expect(() => target.read(seed)).not.toThrow();
  });

  it("give a result that the other packages can use, or a ChartError", () => {
    let accepted = 0;
    for (let seed = 1; seed <= (accepted > 0 ? CASES : MOST_CASES); seed++) {
      if (runCase(target, seed).accepted) accepted++;
    }
    expect(accepted).toBeGreaterThan(0);
  });
});
