import { decode, encode } from "fast-png";
import jpeg from "jpeg-js";
import { expect, it } from "vitest";
import { jpegOf, pngOf } from "../../../../test/support/pictures.ts";
import { convertCover } from "../index.ts";

const near = (colour) => colour.map((value) => expect.closeTo(value, -1));

it("turns a JPEG into a PNG of the same colour, scaled down to fit", async () => {
  const data = new Uint8Array(2048 * 16 * 4).map((_, at) => [200, 40, 90, 255][at % 4]);
  const wide = jpeg.encode({ width: 2048, height: 16, data }, 95).data;
  const png = decode(await convertCover(wide, ["png"]));
  expect([png.width, png.height]).toEqual([1024, 8]);
  expect([...png.data.slice(-4)]).toEqual(near([200, 40, 90, 255]));
});

it.each([
  ["a palette", pngOf(3, 3), [200, 40, 90]],
  ["grey", { channels: 1, data: Uint8Array.of(99) }, [99, 99, 99]],
  ["grey and alpha", { channels: 2, data: Uint8Array.of(200, 128) }, [100, 100, 100]],
  ["16 bits", { channels: 3, depth: 16, data: Uint16Array.of(65_535, 0, 32_768) }, [255, 0, 128]],
])("turns a PNG with %s into a JPEG", async (_, picture, colour) => {
  const png = picture.data ? encode({ width: 1, height: 1, ...picture }) : picture;
  const { data } = jpeg.decode(await convertCover(png, ["jpg"]));
  expect([...data.slice(0, 3)]).toEqual(near(colour));
});

it("gives back a picture of a wanted type", async () => {
  const png = pngOf();
  expect(await convertCover(png, ["jpg", "png"])).toBe(png);
});

it("refuses what is too large, damaged or of another kind", async () => {
  for (const [bytes, type] of [
    [pngOf(), "jpg"],
    [await jpegOf(), "png"],
  ]) {
    const limits = { pixels: 255 };
    await expect(convertCover(bytes, [type], { limits })).rejects.toThrow(/too large: 16 × 16/);
    await expect(convertCover(bytes.subarray(0, 50), [type])).rejects.toThrow(/is damaged$/);
  }
  await expect(convertCover(Buffer.from("GIF89a"), ["png"])).rejects.toThrow(/is GIF, and not/);
});
