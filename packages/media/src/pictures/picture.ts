import { ChartError } from "@rhythmkit/chart";

/** Rows of red, green, blue and alpha bytes. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

export function checkSize(width: number, height: number, pixels: number): void {
  if (width * height === 0) throw new ChartError("invalid-value", "The picture is empty");
  if (width * height <= pixels) return;
  const message = `The picture is too large: ${width} × ${height} pixels, where the limit is ${pixels}`;
  throw new ChartError("limit-exceeded", message);
}

/** Scales a picture down to a longest side, by averaging the pixels that fall together. */
export function shrink(picture: Picture, longestSide: number): Picture {
  const scale = Math.max(picture.width, picture.height) / longestSide;
  if (scale <= 1) return picture;
  const width = Math.max(Math.round(picture.width / scale), 1);
  const height = Math.max(Math.round(picture.height / scale), 1);
  const leftOf = (x: number) => Math.floor((x * picture.width) / width);
  const topOf = (y: number) => Math.floor((y * picture.height) / height);

  const data = new Uint8Array(width * height * 4).map((_, index) => {
    const x = (index >> 2) % width;
    const y = Math.floor((index >> 2) / width);
    let sum = 0;
    let count = 0;
    for (let row = topOf(y); row < topOf(y + 1); row++) {
      for (let column = leftOf(x); column < leftOf(x + 1); column++) {
        sum += picture.data[(row * picture.width + column) * 4 + (index % 4)] as number;
        count++;
      }
    }
    return Math.round(sum / count);
  });
  return { width, height, data };
}
