/** A part of a zip that starts with a signature. `size` leaves out the names and fields after it. */
export interface RecordType {
  signature: number;
  size: number;
  name: string;
}

export const LOCAL_HEADER = { signature: 0x04034b50, size: 30, name: "a file header" };
export const ENTRY = { signature: 0x02014b50, size: 46, name: "a directory entry" };
export const END = { signature: 0x06054b50, size: 22, name: "the end record" };
export const END_64 = { signature: 0x06064b50, size: 56, name: "the Zip64 end record" };
export const LOCATOR_64 = { signature: 0x07064b50, size: 20, name: "the Zip64 locator" };

export const STORED = 0;
export const DEFLATED = 8;
export const UTF8_FLAG = 0x800;
export const ZIP64_FIELD = 0x1;
/** A 32-bit size or offset with this value is in the Zip64 field. */
export const SEE_ZIP64 = 0xffffffff;

/** Whether a file starts as a zip does, with entries or without. Its first four bytes are enough. */
export function isZip(start: Uint8Array): boolean {
  const signature =
    start.length < 4 ? 0 : new DataView(start.buffer, start.byteOffset).getUint32(0, true);
  return signature === LOCAL_HEADER.signature || signature === END.signature;
}
