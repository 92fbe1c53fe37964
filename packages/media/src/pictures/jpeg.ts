import { viewOf } from "../bytes.ts";
import { checkSize, type Picture } from "./picture.ts";

const QUALITY = 90;
/** The markers that start a frame: baseline, extended and progressive. */
const FRAME_MARKERS = [0xffc0, 0xffc1, 0xffc2];

/** jpeg-js is CommonJS, so its functions are surely on the default export. */
const loadJpeg = async () => (await import("jpeg-js")).default;

export async function decodeJpeg(bytes: Uint8Array, pixels: number): Promise<Picture> {
  const view = viewOf(bytes);
  let at = 2;
  while (bytes[at] === 0xff && !FRAME_MARKERS.includes(view.getUint16(at))) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  if (bytes[at] === 0xff) checkSize(view.getUint16(at + 7), view.getUint16(at + 5), pixels);

  const { width, height, data } = (await loadJpeg()).decode(bytes, {
    useTArray: true,
    maxResolutionInMP: pixels / 1e6,
    maxMemoryUsageInMB: Infinity,
  });
  checkSize(width, height, pixels);
  return { width, height, data };
}

export async function encodeJpeg(picture: Picture): Promise<Uint8Array> {
  const { encode } = await loadJpeg();
  // JPEG has no alpha, so what is transparent is laid on black.
  const data = picture.data.map((value, at) => (value * (picture.data[at | 3] as number)) / 255);
  // The encoder ends with `Buffer.from`. Where there is no Buffer, it is lent one for the call.
  const scope: { Buffer?: unknown } = globalThis as object;
  const isLent = !scope.Buffer;
  if (isLent) scope.Buffer = Uint8Array;
  try {
    return new Uint8Array(encode({ ...picture, data }, QUALITY).data);
  } finally {
    if (isLent) delete scope.Buffer;
  }
}
