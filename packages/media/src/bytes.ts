export const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** Cuts bytes or a list into pieces of a size, the last being shorter. */
export function* inPieces<List extends { length: number; slice(from: number, to: number): List }>(
  list: List,
  size: number,
): Generator<List> {
  for (let at = 0; at < list.length; at += size) yield list.slice(at, at + size);
}
