import { describe, expect, it } from "vitest";
import {
  AUDIO_KINDS,
  CLICK_TIMES,
  clicks,
  clicksIn,
  clickTrack,
  findClicks,
  nearTimes,
  wavOf,
} from "../../../../test/support/audio.ts";
import { decodeAudio, durationOf } from "../index.ts";

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));
const failure = (code, message) => ({ code, message: expect.stringMatching(message) });
const ID3 = "ID3\x03\0\0\0\0\0\x04tags";
const ID3_V1 = "TAG".padEnd(128, " ");

describe.each(AUDIO_KINDS)("%s", (kind) => {
  const delay = kind === "mp3-plain" ? 1105 / 44_100 : 0;
  const times = nearTimes(CLICK_TIMES.map((time) => time + delay));
  const made = clickTrack(kind);

  it("keeps every click's time, and the length", async () => {
    const audio = await decodeAudio((await made).buffer);
    expect(clicksIn(audio)).toEqual(times);
    expect(audio.channels).toHaveLength(2);
    if (!delay) expect(durationOf(audio)).toBe(2.5);
  });

  it("is the same between ID3 tags", async () => {
    expect(await findClicks(join(ID3, await made, ID3_V1))).toEqual(times);
  });

  it("is refused past the limit", async () => {
    for (const limits of [{ audioSeconds: 2 }, { seconds: 2 }]) {
      await expect(decodeAudio(await made, { limits })).rejects.toMatchObject(
        failure("limit-exceeded", /too long: 3 seconds, where the limit is 2$/),
      );
    }
  });
});

// Nothing in an MP3 without a tag says how long it was.
const SIZED_KINDS = AUDIO_KINDS.filter((kind) => kind !== "mp3-plain");

it.each(SIZED_KINDS)("refuses %s that is cut short or holed", async (kind) => {
  const bytes = await clickTrack(kind);
  const third = Math.floor(bytes.length / 3);
  for (const broken of [
    bytes.subarray(0, 30),
    bytes.subarray(0, 2 * third),
    join(bytes.subarray(0, third), bytes.subarray(2 * third)),
  ]) {
    await expect(decodeAudio(broken)).rejects.toMatchObject({
      name: "ChartError",
      message: expect.stringMatching(/^The audio is damaged/),
    });
  }
});

it.each([48_000, 22_050, 12_000])("trims a mono MP3 at %d Hz", async (sampleRate) => {
  const audio = await decodeAudio(await clickTrack("mp3-info", [1], { sampleRate, channels: 1 }));
  expect([audio.sampleRate, audio.channels.length, durationOf(audio)]).toEqual([
    sampleRate,
    1,
    1.5,
  ]);
  expect(clicksIn(audio)).toEqual(nearTimes([1]));
});

it("passes over rubbish between Ogg pages", async () => {
  const bytes = await clickTrack("vorbis");
  const padded = join(bytes.subarray(0, 58), "left by a tagger", bytes.subarray(58));
  expect(await findClicks(padded)).toEqual(nearTimes(CLICK_TIMES));
});

it("plays on past the length in the tag of an MP3 that was joined to another", async () => {
  const parts = [await clickTrack("mp3-xing", [0.5]), await clickTrack("mp3-plain", [0.5])];
  expect(await findClicks(join(...parts))).toHaveLength(2);
});

it.each([
  [1, 8, "\xc0\x40"],
  [1, 24, "\0\0\x40\0\0\xc0"],
  [1, 32, "\0\0\0\x40\0\0\0\xc0"],
  [3, 32, "\0\0\0\x3f\0\0\0\xbf"],
])("reads WAV in encoding %d with %d bits, of unknown size", async (encoding, bits, data) => {
  const file = join(wavOf(clicks([], { seconds: 0, channels: 1 })), data);
  file.writeUInt16LE(encoding, 20);
  file.writeUInt16LE(bits, 34);
  expect([...(await decodeAudio(file)).channels[0]]).toEqual([0.5, -0.5]);
});

it("folds surround sound into stereo, the centre into both sides", async () => {
  const silence = clicks([], { seconds: 1 }).channels[0];
  const channels = [silence, silence, clicks([0.5]).channels[0], silence, silence, silence];
  const audio = await decodeAudio(wavOf({ sampleRate: 44_100, channels }));
  expect(audio.channels.map((side) => clicksIn({ ...audio, channels: [side] }))).toEqual([
    [0.5],
    [0.5],
  ]);
});

it.each([
  ["", /damaged, or is not Ogg Vorbis/],
  ["\0\0\0\x20ftypM4A ", /is MP4, and not Ogg Vorbis/],
])("names what it cannot decode: %j", async (text, message) => {
  await expect(decodeAudio(join(text))).rejects.toMatchObject(failure("wrong-format", message));
});
