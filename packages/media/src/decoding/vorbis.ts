import { viewOf } from "../bytes.ts";
import { packetsOf, readOgg } from "./ogg.ts";
import type { AudioStream } from "./stream.ts";

/** Vorbis and Opus put the centre between left and right, in every layout that has one. */
export const rightOf = (channels: number) => (channels === 4 ? 1 : 2);

export function openVorbis(file: Uint8Array): AudioStream {
  const ogg = readOgg(file, "\x01vorbis");
  const [identification = new Uint8Array()] = packetsOf(ogg);
  const header = viewOf(identification);
  return {
    sampleRate: header.getUint32(12, true),
    length: ogg.samples,
    right: rightOf(header.getUint8(11)),
    async *decode() {
      const { OggVorbisDecoder } = await import("@wasm-audio-decoders/ogg-vorbis");
      const decoder = new OggVorbisDecoder();
      await decoder.ready;
      for (const page of ogg.pages) yield decoder.decode(page.bytes);
      yield decoder.flush();
    },
  };
}
