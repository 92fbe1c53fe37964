import { findMp3Frame, type Mp3Start, mp3FrameAt, readMp3Start } from "@rhythmkit/chart/format";
import { inPieces, joinBytes, textAt } from "../bytes.ts";
import { type AudioStream, damaged, FRAMES_AT_ONCE } from "./stream.ts";

/** What may follow the last frame. */
const END_TAG = /^(TAG|APETAGEX|LYRICS|ID3)/;
/** A tag's length may be this far out in a sound file. */
const SLACK_FRAMES = 4;

/** The frames of sound, without the tags and rubbish between them, on which the decoder chokes. */
function splitFrames(file: Uint8Array, start: Mp3Start) {
  const frames: Uint8Array[] = [];
  let isStereo = false;
  let isBroken = false;
  let at: number | undefined = start.soundOffset;
  while (at !== undefined && at < file.length) {
    const frame = mp3FrameAt(file, at);
    if (frame?.sampleRate === start.sampleRate && at + frame.bytes <= file.length) {
      frames.push(file.subarray(at, at + frame.bytes));
      isStereo ||= frame.channels > 1;
      at += frame.bytes;
    } else {
      isBroken ||= !END_TAG.test(textAt(file, at, 8));
      at = findMp3Frame(file, at + 1);
    }
  }
  return { frames, isStereo, isBroken };
}

/** Trims by the same reading of the tag as `audioDelay`, so that the two always agree. */
export function openMp3(file: Uint8Array): AudioStream {
  const start = readMp3Start(file);
  if (!start) throw damaged("it has no MP3 frames");
  const { frames, isStereo, isBroken } = splitFrames(file, start);
  if (frames.length === 0) throw damaged("it has no MP3 frames");

  const held = Math.max(frames.length * start.frameSamples - start.trim, 0);
  const stated = start.length ?? held;
  // Tools that cut or join whole frames leave the old length in the tag, and that is no damage.
  const isStale = Math.abs(stated - held) > SLACK_FRAMES * start.frameSamples;
  if (isStale && isBroken && held < stated) throw damaged("part of its sound is missing");
  return {
    sampleRate: start.sampleRate,
    skip: start.trim,
    length: isStale ? held : Math.min(stated, held),
    async *decode() {
      const { MPEGDecoder } = await import("mpg123-decoder");
      const decoder = new MPEGDecoder({ enableGapless: false });
      await decoder.ready;
      for (const some of inPieces(frames, FRAMES_AT_ONCE)) {
        const { channelData, errors } = decoder.decode(joinBytes(some));
        yield { channelData: channelData.slice(0, isStereo ? 2 : 1), errors };
      }
    },
  };
}
