import { describe, expect, it } from "vitest";
import { errorOf, savedForms } from "../../../../test/support/bad-input.ts";
import { Diagnostics } from "../diagnostics.ts";
import { decodeText } from "./text.ts";

const SHIFT_JIS = Uint8Array.of(0x61, 0x0a, 0x83, 0x5c);

describe("decodeText", () => {
  it.each(savedForms("夜 é"))("reads a file saved with %s", (_, bytes) => {
    expect(decodeText(bytes).trim()).toBe("夜 é");
  });

  it("drops the byte-order mark of a string too", () => {
    expect(decodeText("\ufeffa")).toBe("a");
  });

  it("warns of undecodable bytes, naming the option and the line", () => {
    const warnings = new Diagnostics();
    decodeText(SHIFT_JIS, {}, warnings);
    expect(warnings.list()).toMatchObject([
      { code: "undecodable-text", message: expect.stringContaining("encoding"), where: "line 2" },
    ]);
  });

  it("uses the encoding it is given, and refuses an unknown one", () => {
    expect(decodeText(SHIFT_JIS, { encoding: "Shift_JIS" })).toBe("a\nソ");
    expect(errorOf(() => decodeText(SHIFT_JIS, { encoding: "runes" })).code).toBe("invalid-option");
  });

  it("takes 64 MiB and no more", () => {
    const bytes = new Uint8Array(64 * 1024 * 1024 + 1);
    expect(decodeText(bytes.subarray(1))).toHaveLength(bytes.length - 1);
    expect(errorOf(() => decodeText(bytes)).code).toBe("limit-exceeded");
  });

  it("refuses what is neither bytes nor text", () => {
    expect(errorOf(() => decodeText([1, 2])).code).toBe("invalid-input");
  });
});
