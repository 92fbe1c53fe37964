import { createHash } from "node:crypto";

// Files built byte by byte, so that the reader is not only tested against our own writer.

export const join = (...parts) => new Uint8Array(Buffer.concat(parts.map((p) => Buffer.from(p))));

const number = (size, write) => (value) => {
  const bytes = Buffer.alloc(size);
  bytes[write](write.includes("Big") ? BigInt(value) : value);
  return bytes;
};
export const u16 = number(2, "writeUInt16LE");
export const u32 = number(4, "writeUInt32LE");
export const u64 = number(8, "writeBigUInt64LE");
export const f32 = number(4, "writeFloatLE");
export const f64 = number(8, "writeDoubleLE");
export const str = (text) => join(u16(Buffer.byteLength(text)), text);

export const MP3 = join("ID3", [4, 0, 0, 1, 2, 3]);
export const PNG = join([0x89], "PNG", [13, 10, 26, 10]);
export const NOTE_DEFINITION = join(str("ssp_note"), [1, 7, 0]);

export const cell = (ms, x, y, index = 0) => join(u32(ms), [index, 0, x, y]);
export const quantum = (ms, x, y) => join(u32(ms), [0, 1], f32(x), f32(y));
export const customData = (...fields) => join(u16(fields.length), ...fields);

/** `point` may falsify the offset and length of a block. */
export function v2File({
  markers = [cell(500, 0, 1), cell(500, 2, 2), quantum(1000, -0.5, 1.25)],
  definitions = [NOTE_DEFINITION],
  custom = customData(),
  audio = MP3,
  cover = [],
  counts = [markers.length, markers.length],
  names = ["drift", "Low Tide - Drift", "Low Tide - Drift"],
  difficulty = 3,
  mods = 0,
  hash,
  trailer = [],
  point = (_block, offset, length) => (length > 0 ? [offset, length] : [0, 0]),
} = {}) {
  const strings = join(...names.map(str), u16(2), str("first"), str("second"));
  const blocks = {
    custom,
    audio,
    cover,
    definitions: join([definitions.length], ...definitions),
    markers: new Uint8Array(Buffer.concat(markers)),
  };
  let offset = 128 + strings.length;
  const pointers = Object.entries(blocks).flatMap(([name, { length }]) => {
    offset += length;
    return point(name, offset - length, length).map(u64);
  });
  return join(
    join("SS+m", u16(2), u32(0)),
    hash ?? createHash("sha1").update(blocks.definitions).update(blocks.markers).digest(),
    join(u32(1000), ...counts.map(u32), [difficulty], u16(0)),
    [Number(audio.length > 0), Number(cover.length > 0), mods],
    ...pointers,
    strings,
    ...Object.values(blocks),
    trailer,
  );
}

export function v1File({
  notes = [join(u32(500), [0, 0, 1]), join(u32(1000), [1], f32(-0.5), f32(1.25))],
  count = notes.length,
  cover = [0],
  trailer = [],
} = {}) {
  const head = join("SS+m", u16(1), u16(0), "drift\nLow Tide - Drift\nfirst & second, third\n");
  const audio = join([1], u64(MP3.length), MP3);
  return join(head, u32(1000), u32(count), [4], cover, audio, ...notes, trailer);
}

/** One custom field of every type, as bytes and as parsed. */
export const EVERY_TYPE = [
  [[0], { type: "none" }],
  [[1, 200], { type: "u8", value: 200 }],
  [join([2], u16(60_000)), { type: "u16", value: 60_000 }],
  [join([3], u32(4e9)), { type: "u32", value: 4e9 }],
  [join([4], u64(2n ** 64n - 1n)), { type: "u64", value: "18446744073709551615" }],
  [join([5], f32(1.5)), { type: "f32", value: 1.5 }],
  [join([6], f64(Math.PI)), { type: "f64", value: Math.PI }],
  [join([7, 1], f32(0.5), f32(3)), { type: "position", x: 0.5, y: 3 }],
  [join([8], u16(2), [1, 2]), { type: "bytes", value: Uint8Array.of(1, 2) }],
  [join([9], str("海")), { type: "text", value: "海" }],
  [join([10], u32(1), [9]), { type: "long-bytes", value: Uint8Array.of(9) }],
  [join([11], u32(2), "hi"), { type: "long-text", value: "hi" }],
  [
    join([12, 1], u32(3), u16(1), [7]),
    { type: "array", of: "u8", items: [{ type: "u8", value: 7 }] },
  ],
].map(([bytes, value], i) => [join(str(`k${i}`), bytes), { key: `k${i}`, ...value }]);

/** A file with every custom type, a cover, the mods flag and a second kind of marker. */
export const fullFile = (fields = {}) =>
  v2File({
    custom: customData(...EVERY_TYPE.map(([bytes]) => bytes)),
    cover: PNG,
    mods: 1,
    names: ["drift", "Low Tide - Drift", "Drift (radio edit)"],
    definitions: [NOTE_DEFINITION, join(str("flash"), [2, 1, 9, 0])],
    markers: [cell(500, 0, 1), join(u32(700), [1, 5], str("red")), quantum(1000, -0.5, 1.25)],
    counts: [2, 3],
    ...fields,
  });
