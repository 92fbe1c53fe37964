import { lastIndexAtMost } from "@rhythmkit/chart";
import createDecoder, { type Planes } from "ogv/dist/ogv-decoder-video-theora-wasm.js";
import decoderUrl from "ogv/dist/ogv-decoder-video-theora-wasm.wasm?url";
import createDemuxer from "ogv/dist/ogv-demuxer-ogg-wasm.js";
import demuxerUrl from "ogv/dist/ogv-demuxer-ogg-wasm.wasm?url";

const CHUNK_BYTES = 65_536;
const HEADERS = 3;

/** In a packet's first byte, the top bit marks a header and the next a picture that builds on others. */
const isKeyframe = (data: ArrayBuffer) => (new Uint8Array(data)[0] ?? 0xff) < 0x40;

/** Gives a function from a time to its picture, or to nothing while that is still the last one given. */
export async function openTheora(file: Uint8Array) {
  const packets = await videoPackets(file);
  const decoder = await createDecoder({ locateFile: () => decoderUrl });
  decoder.init(() => {});
  // The decoder learns that the headers are over by being shown the first picture.
  for (const { data } of packets.slice(0, HEADERS + 1)) decoder.processHeader(data, () => {});
  const frames = packets.slice(HEADERS);
  if (frames.length === 0) throw new Error("The video has no pictures");
  const keyframes = frames.flatMap(({ data }, index) => (isKeyframe(data) ? [index] : []));
  // A packet is stamped with the end of its picture, so the first stamp is how long each lasts.
  const lasts = frames[0]?.timestamp ?? 0;
  const startOf = (frame: { timestamp: number }) => frame.timestamp - lasts;
  let decoded = -1;

  return async (time: number): Promise<ImageBitmap | undefined> => {
    const wanted = Math.max(lastIndexAtMost(frames, time, startOf), 0);
    if (wanted === decoded) return undefined;
    const keyframe = keyframes[lastIndexAtMost(keyframes, wanted, (index) => index)] ?? 0;
    const from = decoded >= keyframe && decoded < wanted ? decoded + 1 : keyframe;
    for (const { data } of frames.slice(from, wanted + 1)) decoder.processFrame(data, () => {});
    decoded = wanted;
    if (!decoder.frameBuffer) throw new Error("The video is damaged");
    return toPicture(decoder.frameBuffer);
  };
}

async function videoPackets(file: Uint8Array) {
  const demuxer = await createDemuxer({ locateFile: () => demuxerUrl });
  demuxer.init(() => {});
  for (let start = 0; start < file.length; start += CHUNK_BYTES) {
    demuxer.receiveInput(file.slice(start, start + CHUNK_BYTES).buffer, () => {});
    let hasMore = true;
    while (hasMore) {
      demuxer.process((more) => {
        hasMore = more;
      });
    }
    demuxer.audioPackets.length = 0;
  }
  return demuxer.videoPackets;
}

async function toPicture({ format, y, u, v }: Planes): Promise<ImageBitmap> {
  const { width, height, chromaWidth, chromaHeight, cropLeft, cropTop } = format;
  const bytes = new Uint8Array(y.bytes.length + u.bytes.length + v.bytes.length);
  let offset = 0;
  const layout = [y, u, v].map((plane) => {
    bytes.set(plane.bytes, offset);
    offset += plane.bytes.length;
    return { offset: offset - plane.bytes.length, stride: plane.stride };
  });
  const frame = new VideoFrame(bytes, {
    format: chromaWidth === width ? "I444" : chromaHeight === height ? "I422" : "I420",
    codedWidth: width,
    codedHeight: height,
    timestamp: 0,
    colorSpace: {
      matrix: "smpte170m",
      primaries: "bt709",
      transfer: "iec61966-2-1",
      fullRange: false,
    },
    layout,
  });
  const picture = await createImageBitmap(
    frame,
    cropLeft,
    cropTop,
    format.cropWidth,
    format.cropHeight,
  );
  frame.close();
  return picture;
}
