import { inPieces, joinBytes, textAt, viewOf } from "../bytes.ts";
import { packetsOf, readOgg } from "./ogg.ts";
import { type AudioStream, BYTES_AT_ONCE, damaged } from "./stream.ts";

/** What Ogg puts before `fLaC` in the first packet. */
const OGG_MAPPING_BYTES = 9;
const ID3_V1_BYTES = 128;

export function openFlac(tagged: Uint8Array): AudioStream {
  // The decoder would take a tag at the end for part of the last frame.
  const hasTag = textAt(tagged.subarray(-ID3_V1_BYTES), 0, 3) === "TAG";
  const file = hasTag ? tagged.subarray(0, -ID3_V1_BYTES) : tagged;
  const info = viewOf(file).getBigUint64(18);
  // A count of 0 means that the encoder did not know it.
  const length = Number(BigInt.asUintN(36, info)) || undefined;
  return {
    sampleRate: Number(info >> 44n),
    length,
    async *decode() {
      const { FLACDecoder } = await import("@wasm-audio-decoders/flac");
      const decoder = new FLACDecoder();
      await decoder.ready;
      let samples = 0;
      for (const piece of [...inPieces(file, BYTES_AT_ONCE), undefined]) {
        const decoded = await (piece ? decoder.decode(piece) : decoder.flush());
        samples += decoded.samplesDecoded;
        yield decoded;
      }
      // Broken frames are skipped in silence.
      if (length && samples < length) throw damaged("part of its sound is missing");
    },
  };
}

export function openOggFlac(file: Uint8Array): AudioStream {
  const packets = [...packetsOf(readOgg(file, "\x7fFLAC"))];
  return openFlac(joinBytes(packets).subarray(OGG_MAPPING_BYTES));
}
