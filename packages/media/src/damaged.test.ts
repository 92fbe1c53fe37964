import { ChartError } from "@rhythmkit/chart";
import { expect, it, onTestFinished, vi } from "vitest";
import { mutate, randomFor } from "../../../fuzz/mutate.ts";
import { AUDIO_KINDS, clickTrack } from "../../../test/support/audio.ts";
import { jpegOf, pngOf } from "../../../test/support/pictures.ts";
import { convertCover, decodeAudio } from "./index.ts";

const CASES = Number(process.env.MEDIA_FUZZ_CASES ?? 12);
const SHORT = { seconds: 0.3, sampleRate: 32_000, channels: 1 };

const audio = (kind) => () => (kind === "opus" ? clickTrack(kind) : clickTrack(kind, [0.1], SHORT));

it.each([
  ...AUDIO_KINDS.map((kind) => [kind, audio(kind), decodeAudio]),
  ["png", pngOf, (bytes) => convertCover(bytes, ["jpg"])],
  ["jpeg", jpegOf, (bytes) => convertCover(bytes, ["png"])],
])("gives a result or a ChartError for damaged %s", async (_, make, read) => {
  // The FLAC and MP3 decoders log what they also report.
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const seed = await make();
  await read(seed);
  for (let number = 1; number <= CASES; number++) {
    await read(mutate(seed, randomFor(number))).catch((error) => {
      expect(error, `case ${number}`).toBeInstanceOf(ChartError);
    });
  }
});
