import { inPieces, viewOf } from "../bytes.ts";
import { packetsOf, readOgg } from "./ogg.ts";
import { type AudioStream, FRAMES_AT_ONCE } from "./stream.ts";
import { rightOf } from "./vorbis.ts";

const OPUS_RATE = 48_000;

/** How the channels of surround sound are spread over streams. */
function layoutOf(head: Uint8Array) {
  const [family, streamCount, coupledStreamCount, ...channelMappingTable] = head.subarray(18);
  return family ? { streamCount, coupledStreamCount, channelMappingTable } : {};
}

/** `ogg-opus-decoder` does the same, but brings 4 MB of speech enhancement into every bundle. */
export function openOpus(file: Uint8Array): AudioStream {
  const ogg = readOgg(file, "OpusHead");
  const [head = new Uint8Array(), , ...frames] = packetsOf(ogg);
  const channels = viewOf(head).getUint8(9);
  const skip = viewOf(head).getUint16(10, true);
  return {
    sampleRate: OPUS_RATE,
    skip,
    length: Math.max(ogg.samples - skip, 0),
    right: rightOf(channels),
    async *decode() {
      const { OpusDecoder } = await import("opus-decoder");
      const decoder = new OpusDecoder({ channels, ...layoutOf(head) });
      await decoder.ready;
      for (const some of inPieces(frames, FRAMES_AT_ONCE)) yield decoder.decodeFrames(some);
    },
  };
}
