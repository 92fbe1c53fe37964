import { expect, it } from "vitest";
import {
  clicks,
  clicksIn,
  clickTrack,
  findClicks,
  nearTimes,
} from "../../../test/support/audio.ts";
import {
  changeRate,
  decodeAudio,
  durationOf,
  encodeVorbis,
  mixAudio,
  reencodeAudio,
  resample,
} from "./index.ts";

const tone = (hertz, sampleRate = 44_100) => ({
  sampleRate,
  channels: [
    new Float32Array(sampleRate / 4).map((_, at) =>
      Math.sin((2 * Math.PI * hertz * at) / sampleRate),
    ),
  ],
});
const middle = ({ channels }) => channels[0].subarray(200, -200);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const gapBetween = (a, b) => peakOf(middle(a).map((sample, at) => sample - middle(b)[at]));

it("mixes sounds of any rate and channels at their times, cutting what is before 0", () => {
  const mono = clicks([0.1, 0.3], { sampleRate: 22_050, channels: 1 });
  const mix = mixAudio([
    { audio: clicks([1]) },
    { audio: mono, time: 2 },
    { audio: mono, time: -0.2 },
  ]);
  expect(clicksIn(mix)).toEqual(nearTimes([0.1, 1, 2.1, 2.3]));
  expect(mix.channels).toHaveLength(2);
  expect(durationOf(mix)).toBe(2.8);
});

it("turns a loud mix down without changing its shape, and leaves a quiet one alone", async () => {
  const audio = tone(440);
  const loud = mixAudio([{ audio }, { audio }, { audio }]);
  expect(gapBetween(loud, mixAudio([{ audio, volume: 0.89 }]))).toBeLessThan(1e-4);
  expect(peakOf(middle(await decodeAudio(await encodeVorbis(loud))))).toBeLessThan(1);
  const quiet = { audio, volume: 0.25 };
  expect(peakOf(middle(mixAudio([quiet, quiet])))).toBeCloseTo(0.5);
});

it("refuses a mix that is too long or too much work", () => {
  const audio = tone(440);
  expect(() => mixAudio([{ audio, time: 1800 }])).toThrow(/too long: 1801 seconds/);
  expect(() => mixAudio(Array(144_001).fill({ audio }))).toThrow(/36000 seconds of sounds/);
});

it("resamples a tone to the same tone, and drops what the new rate cannot hold", () => {
  expect(gapBetween(resample(tone(5000), 48_000), tone(5000, 48_000))).toBeLessThan(1e-3);
  expect(gapBetween(resample(tone(5000, 96_000), 44_100), tone(5000))).toBeLessThan(1e-3);
  expect(peakOf(middle(resample(tone(15_000), 22_050)))).toBeLessThan(1e-3);
});

it("changes the rate", () => {
  expect(clicksIn(changeRate(clicks([0.3, 0.9]), 1.5))).toEqual(nearTimes([0.2, 0.6]));
  expect(() => changeRate(tone(440), 0)).toThrow("Expected a rate from 0.1 to 10, got 0");
});

it("changes a file's rate from where its game starts it", async () => {
  const faster = await reencodeAudio(await clickTrack("mp3-info", [1]), { format: "sm", rate: 2 });
  expect(await findClicks(faster)).toEqual(nearTimes([1.05118 / 2]));
});

it.each([6000, 44_100, 96_000])(
  "encodes %d Hz in time, and alike each time",
  async (sampleRate) => {
    const audio = clicks([0.25], { sampleRate });
    const bytes = await encodeVorbis(audio);
    expect(await findClicks(bytes)).toEqual(nearTimes([0.25]));
    expect(await encodeVorbis(audio)).toEqual(bytes);
  },
);

it("says when it is given bytes for sound", async () => {
  await expect(encodeVorbis(new Uint8Array(9))).rejects.toThrow(/Expected decoded audio/);
});
