import { expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { bytesOf, textOf } from "../../../test/support/bytes.ts";
import { openZip, ZipWriter } from "./index.ts";

const GAP = 5 * 2 ** 30;

/** A zip whose entries lie behind 5 GiB of zeros, as a file that counts what is read of it. */
function largeZip() {
  const pieces = [];
  const writer = new ZipWriter((piece) => pieces.push(piece), GAP);
  writer.add("a.ogg", new Uint8Array(988));
  writer.add("a.sm", bytesOf("#TITLE:Last;"));
  writer.finish();
  const tail = Buffer.concat(pieces);
  return {
    size: GAP + tail.length,
    bytesRead: 0,
    slice(start, end) {
      this.bytesRead += end - start;
      const part = tail.subarray(Math.max(start - GAP, 0), Math.max(end - GAP, 0));
      return Buffer.concat([Buffer.alloc(end - start - part.length), part]);
    },
  };
}

it("writes and reads past 4 GiB, and reads only the parts that it needs", () => {
  const file = largeZip();
  const zip = openZip(file);
  expect(textOf(zip.load("a.sm"))).toBe("#TITLE:Last;");
  expect([zip.slice("a.ogg", 5, 9).length, zip.slice("a.sm", 0, 4)]).toEqual([4, undefined]);
  expect(file.bytesRead).toBeLessThan(100_000);
});

it("allows zipBytes for each 512 MiB of a large zip", () => {
  const open = (zipBytes) => openZip(largeZip(), { limits: { zipBytes } });
  expect(open(100).paths).toHaveLength(2);
  expect(errorOf(() => open(99)).code).toBe("limit-exceeded");
});
