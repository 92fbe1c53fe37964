import { expect, it } from "vitest";
import { codecOf } from "../media.ts";
import { audioDelay } from "./audio-delay.ts";

const KINDS = {
  stereo: { header: [0xff, 0xfb, 0x90, 0x00], size: 417, tagAt: 36 },
  mono48k: { header: [0xff, 0xfb, 0x94, 0xc0], size: 384, tagAt: 21 },
  mpeg2: { header: [0xff, 0xf3, 0x80, 0x40], size: 208, tagAt: 21 },
  mpeg25mono: { header: [0xff, 0xe3, 0x48, 0xc0], size: 288, tagAt: 13 },
};

function mp3({ kind = "stereo", tag = "", encoder = "LAME3.100", delay = 576, flags = 15 } = {}) {
  const { header, size, tagAt } = KINDS[kind];
  const bytes = Buffer.alloc(size * 4);
  for (let at = 0; at < bytes.length; at += size) bytes.set(header, at);
  if (!tag) return bytes;
  const extension = tagAt + (flags === 15 ? 120 : 12);
  bytes.write(tag, tagAt);
  bytes.writeUInt32BE(flags, tagAt + 4);
  bytes.write(encoder, extension);
  bytes.writeUIntBE(delay << 12, extension + 21, 3);
  return bytes;
}

/** An ID3 tag that holds what looks like an untagged MP3, as a picture in it may. */
const id3 = Buffer.concat([Buffer.from("ID3\x03\0\0\0\0\x0d\x04", "latin1"), mp3()]);

it.each([
  [{ tag: "Info" }, 51.18],
  [{ tag: "Xing" }, 25.06],
  [{}, 0],
  [{ tag: "Info", encoder: "Lavc59.37" }, 51.18],
  [{ tag: "Info", flags: 1 }, 51.18],
  [{ tag: "Xing", delay: 1105 }, 37.05],
  [{ tag: "Xing", encoder: "" }, 0],
  [{ tag: "Info", encoder: "" }, 26.12],
  [{ tag: "VBRI" }, 26.12],
  [{ tag: "Info", kind: "mono48k" }, 47.02],
  [{ tag: "Info", kind: "mpeg2" }, 76.24],
  [{ tag: "Xing", kind: "mpeg25mono" }, 138.125],
])("starts %j %d ms late in StepMania, whatever comes before it", (options, milliseconds) => {
  for (const before of [[], [id3], [id3, id3], [id3, Buffer.alloc(700)], [Buffer.alloc(300)]]) {
    const bytes = Buffer.concat([...before, mp3(options)]);
    expect(codecOf(bytes)).toBe("mp3");
    expect(audioDelay(bytes, "ssc") * 1000).toBeCloseTo(milliseconds, 2);
  }
});

it("is 0 in other games, for other audio and for no audio", () => {
  const tagged = mp3({ tag: "Info" });
  const late = ["sm", "dwi", "osu", "fnf", undefined].filter((id) => audioDelay(tagged, id) > 0);
  expect(late).toEqual(["sm", "dwi"]);
  expect(audioDelay(Buffer.concat([Buffer.from("OggS"), tagged]), "ssc")).toBe(0);
  expect(audioDelay(tagged.subarray(0, 20), "ssc")).toBe(0);
  expect(audioDelay(undefined, "ssc")).toBe(0);
});

it("tells FLAC behind an ID3 tag from an MP3", () => {
  expect(codecOf(Buffer.concat([id3, Buffer.from("fLaC")]))).toBe("flac");
});
