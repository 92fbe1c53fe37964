import { ChartError } from "@rhythmkit/chart";
import fc from "fast-check";
import { expect } from "vitest";

/** The ChartError that `action` throws. Anything else fails the test. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof ChartError) return error;
    throw error;
  }
  return expect.unreachable("expected a ChartError");
}

/** Checks that a file, cut off or with bytes altered, gives a result or a ChartError. */
export function expectSurvivesDamage(read, bytes) {
  const offset = fc.nat(bytes.length - 1);
  const changes = fc.array(fc.tuple(offset, fc.nat(255)), { maxLength: 4 });
  const survives = (length, edits) => {
    const damaged = Uint8Array.from(bytes);
    for (const [at, value] of edits) damaged[at] = value;
    try {
      expect(read(damaged.subarray(0, length))).toBeDefined();
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
    }
  };
  const length = fc.oneof(offset, fc.constant(bytes.length));
  fc.assert(fc.property(length, changes, survives), { numRuns: 200 });
}

/** The same text as other editors and systems save it, as [name, bytes] rows. */
export function savedForms(text) {
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  return [
    ["a BOM", Buffer.from(`\ufeff${text}`)],
    ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["UTF-16LE", utf16()],
    ["UTF-16BE", utf16().swap16()],
    ["stray blank lines", Buffer.from(`\n\n${text}\n\n`)],
  ].map(([name, bytes]) => [name, new Uint8Array(bytes)]);
}
