// The parts of ogv.js that are used here. Its callbacks are all called before their method returns.

declare module "ogv/dist/ogv-demuxer-ogg-wasm.js" {
  export default function create(options: { locateFile(): string }): Promise<{
    videoPackets: { data: ArrayBuffer; timestamp: number }[];
    audioPackets: unknown[];
    init(done: () => void): void;
    receiveInput(data: ArrayBuffer, done: () => void): void;
    process(done: (hasMore: boolean) => void): void;
  }>;
}

declare module "ogv/dist/ogv-decoder-video-theora-wasm.js" {
  type Size = "width" | "height" | `${"chroma" | "crop"}${"Width" | "Height"}`;

  export interface Planes extends Record<"y" | "u" | "v", { bytes: Uint8Array; stride: number }> {
    format: Record<Size | "cropLeft" | "cropTop", number>;
  }

  export default function create(options: { locateFile(): string }): Promise<{
    frameBuffer: Planes | null;
    init(done: () => void): void;
    processHeader(data: ArrayBuffer, done: () => void): void;
    processFrame(data: ArrayBuffer, done: () => void): void;
  }>;
}
