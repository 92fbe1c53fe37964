import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  click,
  errorOf,
  expectSurvivesDamage,
  gridNote,
  laneNote,
  move,
  press,
  release,
  songAndChart,
  times,
} from "../../test/support.ts";
import {
  decodeReplay,
  encodeReplay,
  playHash,
  simulate,
  TWX_RULESET,
  verifyReplay,
} from "../index.ts";
import { ByteWriter } from "./bytes.ts";
import { writeReplay } from "./file.ts";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));

const grid = songAndChart([gridNote(1, 0, 0), gridNote(2)]);
const lanes = songAndChart([laneNote(1)]);
const inputs = [move(-0.5, 0.25, 0), click(1), press(1.5, 63), release(1.5, 63)];
const options = { modifiers: ["clicky", "hidden"], touch: true };
const bytes = encodeReplay(...grid, inputs, options);
const replay = decodeReplay(bytes);

/** The file with other contents, and a checksum to match. */
const forge = (changes, played = inputs) => writeReplay({ ...replay, ...changes }, played);
const seal = (content) =>
  Buffer.concat([content, createHash("sha256").update(content).digest().subarray(0, 8)]);

/** The file with these bytes for inputs, and what it says of them. */
function withStream(count, size, packed, padding = 0) {
  const file = new ByteWriter();
  const empty = forge({}, []);
  const end = empty.length - 8;
  // An empty stream is a count and a size of 0, then a length and that many bytes.
  const start = empty.findLastIndex((length, at) => length > 0 && at + 1 + length === end) - 2;
  file.bytes(empty.subarray(0, start));
  for (const number of [count, size, packed.length]) file.unsigned(number);
  file.bytes(packed);
  file.bytes(new Uint8Array(padding));
  return seal(file.written());
}

test("a replay holds the play and its result", () => {
  const { judgements, ...claimed } = simulate(...grid, inputs, options);
  expect(replay).toEqual({
    version: 1,
    playHash: playHash(...grid),
    ruleset: "open-rhythm",
    revision: 1,
    modifiers: ["hidden", "clicky"],
    rate: 1,
    touch: true,
    inputs,
    claimed,
  });
});

test("the furthest times and places survive", () => {
  const far = [move(-90_000, -1e6, 1e6), move(0, 1e6, -1e6), move(90_000, -1e6, 1e6)];
  expect(decodeReplay(encodeReplay(...grid, far)).inputs).toEqual(far);
});

test("three minutes of a fast, slightly shaky mouse take under 400 kB", () => {
  const sweep = (ms, period) => 1 + 1.4 * Math.sin(ms / period) + 0.003 * Math.sin(ms * ms);
  const moves = times(180_000, (ms) => move(ms / 1000, sweep(ms, 31), sweep(ms, 47)));
  const file = encodeReplay(...grid, moves);
  expect(file.length).toBeLessThan(400_000);
  expect(verifyReplay(...grid, file).inputs).toHaveLength(180_000);
});

test("a file inside a larger buffer verifies", () => {
  expect(verifyReplay(...grid, Uint8Array.of(9, ...bytes, 9).subarray(1, -1)).valid).toBe(true);
});

describe("verifyReplay refuses", () => {
  const claiming = (changes) => forge({ claimed: { ...replay.claimed, ...changes } });
  const counting = (changes) => claiming({ counts: { ...replay.claimed.counts, ...changes } });
  const stream = (count, ...values) =>
    withStream(count, values.length, deflateRawSync(Uint8Array.from(values)));
  const bomb = deflateRawSync(new Uint8Array(20_000_000));

  test.each([
    ["a raised score", claiming({ score: 9999 }), "result-differs", "9999 for score"],
    ["an accuracy of NaN", claiming({ accuracy: NaN }), "result-differs", "accuracy"],
    ["another rank", claiming({ rank: "\u001b[2J" }), "result-differs", '" [2J" for rank'],
    ["another combo", claiming({ maxCombo: 2 }), "result-differs", "maxCombo"],
    ["a false fail", claiming({ failed: true }), "result-differs", "failed"],
    ["a hidden miss", counting({ miss: 0 }), "result-differs", '"miss"'],
    ["a made-up grade", counting({ constructor: 1 }), "result-differs", '"constructor"'],
    ["other inputs", forge({}, []), "result-differs", "score"],
    ["another chart", forge({ playHash: playHash(...lanes) }), "other-chart", "another chart"],
    ["an unknown ruleset", forge({ ruleset: "easy" }), "unknown-ruleset", '"easy"'],
    ["another revision", forge({ revision: 2 }), "other-revision", "revision 2"],
    ["a ruleset for lanes", forge({ ruleset: "itg" }), "invalid-options", "lane chart"],
    ["an unknown modifier", forge({ modifiers: ["x9"] }), "invalid-options", '"x9"'],
    ["a newer version", bytes.with(4, 3), "newer-version", "version 3"],
    ["another kind of file", Buffer.from("SS+m and so on"), "damaged", "RKRP"],
    ["what is not bytes", "RKRP", "damaged", "Uint8Array"],
    ["bytes after the end", seal(Uint8Array.of(...bytes.subarray(0, -8), 0)), "damaged", "padding"],
    ["four billion inputs", withStream(4e9, 0, bomb), "too-large", "4000000000"],
    ["one input too many", withStream(4_000_001, 0, bomb), "too-large", "4000000 inputs"],
    ["millions of inputs in a small file", withStream(4e6, 2e7, bomb), "damaged", "padding"],
    ["a size that the inputs cannot fill", withStream(1, 2e7, bomb), "damaged", "up to 15"],
    ["a bomb", withStream(10, 100, bomb), "damaged", "100 bytes of inputs, got more"],
    ["what is not deflated", withStream(1, 1, Uint8Array.of(7, 7)), "damaged", "deflated"],
    ["too few inputs", stream(2, 1), "damaged", "got the end"],
    ["too many inputs", stream(1, 1, 1), "damaged", "1 more bytes"],
    ["lane 64", stream(1, 2, 64), "damaged", "up to 63"],
    ["a time past the limit", stream(1, 129, 128, 128, 128, 3), "damaged", "90000 seconds"],
    ["a place past the limit", stream(1, 0, 128, 128, 128, 128, 8, 0), "damaged", "cells"],
    ["an endless number", stream(1, ...Array(9).fill(128)), "damaged", "at most 7 bytes"],
  ])("%s", (_, file, code, words) => {
    const reason = expect.stringContaining(words);
    expect(verifyReplay(...grid, file)).toEqual({ valid: false, code, reason });
  });

  test("any one altered byte, and any cut", () => {
    const accepted = (file) => verifyReplay(...grid, file).valid;
    expect(accepted(bytes)).toBe(true);
    expect(times(bytes.length, (at) => bytes.with(at, bytes[at] ^ 1)).some(accepted)).toBe(false);
    expect(times(bytes.length, (at) => bytes.subarray(0, at)).some(accepted)).toBe(false);
  });

  test("a lane that the chart does not have", () => {
    const file = writeReplay(decodeReplay(encodeReplay(...lanes, [])), [press(1, 4)]);
    expect(verifyReplay(...lanes, file).code).toBe("damaged");
  });

  test("more than maxInputs, and more bytes than they could need", () => {
    const code = (file, maxInputs) => verifyReplay(...grid, file, { maxInputs }).code;
    expect([code(bytes, 4), code(bytes, 3)]).toEqual([undefined, "too-large"]);
    const sized = (length) => Buffer.concat([bytes], length);
    expect([code(sized(65_552), 1), code(sized(65_553), 1)]).toEqual(["damaged", "too-large"]);
  });
});

test("damage behind a correct checksum gives a replay or a ChartError", () => {
  const content = fixture("v1-open-rhythm-modified.rkr").subarray(0, -8);
  expectSurvivesDamage((damaged) => decodeReplay(seal(damaged)), content);
});

test("any stream of inputs gives a verdict", () => {
  const property = (count, stream) => {
    const file = withStream(count, stream.length, deflateRawSync(stream));
    expect(["damaged", "result-differs"]).toContain(verifyReplay(...grid, file).code);
  };
  fc.assert(fc.property(fc.nat(6), fc.uint8Array(), property));
});

test("inputs that pack to nothing are padded, and read back", () => {
  const file = encodeReplay(
    ...grid,
    times(80_000, () => click(1)),
  );
  expect(file.length).toBeGreaterThan(10_000);
  expect(decodeReplay(file).inputs).toHaveLength(80_000);
});

describe("a custom ruleset", () => {
  const ruleset = { ...TWX_RULESET, name: "house" };
  const file = encodeReplay(...lanes, [press(1.02)], { ruleset });
  const verify = (...rulesets) => verifyReplay(...lanes, file, { rulesets });

  test("verifies only by the verifier's own copy, at the same revision", () => {
    const later = { ...ruleset, revision: 2 };
    expect(verify().code).toBe("unknown-ruleset");
    expect(verify(later).code).toBe("other-revision");
    expect(verify(later, ruleset)).toMatchObject({ valid: true, options: { ruleset } });
    expect(verify({ ...ruleset, overrides: [{ windows: [30, 40, 50, 60, 70] }] }).code).toBe(
      "result-differs",
    );
  });

  test("that is malformed is the verifier's error, not the replay's", () => {
    expect(errorOf(() => verify({ ...ruleset, grades: 1 })).where).toBe("rulesets[0].grades");
  });
});
