import { crc32, deflateSync } from "node:zlib";
import { convertCover } from "@rhythmkit/media";

function chunk(name, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG of one colour, with a palette and a bit for each pixel. */
export function pngOf(width = 16, height = 16, colour = [200, 40, 90]) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const file = Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(colour)),
    chunk("IDAT", deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  return new Uint8Array(file);
}

/** A JPEG of one colour. */
export const jpegOf = (width, height, colour) =>
  convertCover(pngOf(width, height, colour), ["jpg"]);
