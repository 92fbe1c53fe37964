import type { DecodedPng } from "fast-png";
import { viewOf } from "../bytes.ts";
import { checkSize, type Picture } from "./picture.ts";

/** Reads one channel of one pixel. Values of under eight bits are packed, row by row. */
function readerOf({ data, depth, channels, width }: DecodedPng) {
  const rowBytes = Math.ceil((width * depth) / 8);
  return (pixel: number, channel: number): number => {
    if (depth >= 8) return data[pixel * channels + channel] as number;
    const bit = (pixel % width) * depth;
    const byte = data[Math.floor(pixel / width) * rowBytes + (bit >> 3)] as number;
    return (byte >> (8 - depth - (bit % 8))) & (2 ** depth - 1);
  };
}

export async function decodePng(bytes: Uint8Array, pixels: number): Promise<Picture> {
  checkSize(viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20), pixels);
  const png = (await import("fast-png")).decode(bytes);
  const { width, height, channels, depth, palette } = png;
  const read = readerOf(png);
  const data = new Uint8Array(width * height * 4).map((_, index) => {
    const [pixel, part] = [index >> 2, index % 4];
    if (palette && channels === 1) return palette[read(pixel, 0)]?.[part] ?? 255;
    if (part === 3 && channels % 2 === 1) return 255;
    const colour = channels < 3 ? 0 : part;
    return (read(pixel, part === 3 ? channels - 1 : colour) * 255) / (2 ** depth - 1);
  });
  return { width, height, data };
}

export async function encodePng(picture: Picture): Promise<Uint8Array> {
  return (await import("fast-png")).encode({ ...picture, channels: 4, depth: 8 });
}
