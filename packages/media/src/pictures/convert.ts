import { type Bytes, ChartError, type Codec, codecOf } from "@rhythmkit/chart";
import { toBytes, unexpected } from "@rhythmkit/chart/format";
import { type MediaOptions, resolveMediaLimits } from "../limits.ts";
import { decodeJpeg, encodeJpeg } from "./jpeg.ts";
import { type Picture, shrink } from "./picture.ts";
import { decodePng, encodePng } from "./png.ts";

/** No game shows a cover larger, and a photograph as PNG grows by about 2 bytes a pixel. */
const LONGEST_SIDE = 1_024;

async function decodePicture(bytes: Uint8Array, pixels: number): Promise<Picture> {
  const codec = codecOf(bytes);
  if (codec !== "png" && codec !== "jpg") {
    const found = codec ? `${codec.toUpperCase()}, and not` : "damaged, or is not";
    throw new ChartError("wrong-format", `The picture is ${found} PNG or JPEG`);
  }
  try {
    return await (codec === "png" ? decodePng : decodeJpeg)(bytes, pixels);
  } catch (error) {
    if (error instanceof ChartError) throw error;
    throw new ChartError("invalid-value", "The picture is damaged");
  }
}

/**
 * Gives a picture as one of `types`. One that is already of such a type is given back as it is. A
 * PNG or JPEG that is not becomes the other, at no more than 1,024 pixels a side.
 * @throws ChartError for a picture that is damaged, of another kind, or past the `pixels` limit.
 */
export async function convertCover(
  bytes: Bytes,
  types: readonly Codec[],
  options: MediaOptions = {},
): Promise<Uint8Array> {
  const { pixels } = resolveMediaLimits(options);
  const file = toBytes(bytes);
  if (types.some((type) => type === codecOf(file))) return file;
  const type = types.find((each) => each === "png" || each === "jpg");
  if (!type) throw unexpected('"png" or "jpg"', types[0], "types", "invalid-option");
  const picture = shrink(await decodePicture(file, pixels), LONGEST_SIDE);
  return type === "png" ? encodePng(picture) : encodeJpeg(picture);
}
