const BLOCK = 4096;

function checksum(bytes, bits, polynomial) {
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte << (bits - 8);
    for (let bit = 0; bit < 8; bit++) {
      sum = ((sum << 1) ^ (sum >> (bits - 1) ? polynomial : 0)) & (2 ** bits - 1);
    }
  }
  return sum;
}

function frameOf(channels, number, sampleRate) {
  const last = channels[0].length - 1;
  const layout = ((channels.length - 1) << 4) | 8;
  const count = Buffer.from(String.fromCodePoint(number));
  const sizes = [last, sampleRate].flatMap((size) => [size >> 8, size & 255]);
  const header = [0xff, 0xf8, 0x7d, layout, ...count, ...sizes];
  const bytes = [...header, checksum(header, 8, 0x07)];
  for (const channel of channels) {
    bytes.push(2);
    for (const sample of channel) {
      const value = Math.round(sample * 32_767);
      bytes.push((value >> 8) & 255, value & 255);
    }
  }
  const sum = checksum(bytes, 16, 0x8005);
  return Buffer.from([...bytes, sum >> 8, sum & 255]);
}

/** 16-bit FLAC whose frames hold their samples unpacked. */
export function flacOf({ sampleRate, channels }) {
  const length = channels[0].length;
  const head = Buffer.alloc(42);
  head.write("fLaC\x80\0\0\x22\x10\0\x10\0", "latin1");
  const format = (sampleRate << 8) | ((channels.length - 1) << 5) | 15;
  head.writeBigUInt64BE((BigInt(format) << 36n) | BigInt(length), 18);
  const frames = Array.from({ length: Math.ceil(length / BLOCK) }, (_, number) => {
    const block = channels.map((each) => each.subarray(number * BLOCK, (number + 1) * BLOCK));
    return frameOf(block, number, sampleRate);
  });
  return new Uint8Array(Buffer.concat([head, ...frames]));
}
