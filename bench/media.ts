import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSong } from "@rhythmkit/chart";
import {
  encodeVorbis,
  findTempo,
  finishMedia,
  listen,
  measureSync,
  type Pcm,
} from "@rhythmkit/media";

/** CPU seconds of our work, beside a baseline's or a fixed allowance. */
export interface Cost {
  name: string;
  ours: number;
  baseline: number;
  /** The most that `ours / baseline` may be. */
  target: number;
}

const SAMPLE_RATE = 44_100;
const BEAT = 60 / 140;
const ROUNDS = 3;
const SONG_SECONDS = 180;
const LISTENING_ALLOWANCE = 3;
const MIXED_SECONDS = 60;

/** Stereo: a tune over bursts of noise on the sixteenths, which keeps an encoder as busy as a band. */
function makeMusic(seconds: number, hertz: number): Pcm {
  let state = hertz;
  const sampleAt = (_: number, at: number) => {
    const time = at / SAMPLE_RATE;
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    const burst = (state / 2 ** 33) * Math.exp(-40 * (time % (BEAT / 4)));
    const pitch = hertz * (1 + (Math.floor(time / BEAT) % 5) / 4);
    return burst + 0.3 * Math.exp(-4 * (time % BEAT)) * Math.sin(2 * Math.PI * pitch * time);
  };
  const channel = () => new Float32Array(seconds * SAMPLE_RATE).map(sampleAt);
  return { sampleRate: SAMPLE_RATE, channels: [channel(), channel()] };
}

/** It counts every thread, so compiling WebAssembly and collecting garbage are included. */
async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** By ffmpeg's own count, which leaves out the time that it takes to start. */
function ffmpegSeconds(inputs: string[], output: string): number {
  const mixing = [
    "-filter_complex",
    `amix=inputs=${inputs.length}`,
    "-c:a",
    "libvorbis",
    "-q:a",
    "5",
  ];
  const args = ["-benchmark", "-y", ...inputs.flatMap((path) => ["-i", path]), ...mixing, output];
  const { stderr } = spawnSync("ffmpeg", args, { encoding: "utf8" });
  const [, user, system] = /utime=([\d.]+)s stime=([\d.]+)s/.exec(stderr ?? "") ?? [];
  if (!user) throw new Error("The media benchmark needs ffmpeg, with libvorbis, on PATH");
  return Number(user) + Number(system);
}

async function medianRound(round: () => Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = [];
  while (costs.length < ROUNDS) costs.push(await round());
  return costs.sort((a, b) => a.ours / a.baseline - b.ours / b.baseline)[ROUNDS >> 1] as Cost;
}

/** Decoding music and vocals, mixing them and encoding the mix. */
export async function measureFinishing(): Promise<Cost> {
  const assets = new Map([
    ["music.ogg", await encodeVorbis(makeMusic(MIXED_SECONDS, 110))],
    ["vocals.ogg", await encodeVorbis(makeMusic(MIXED_SECONDS, 330))],
  ]);
  const song = createSong({ audio: "music.ogg", vocals: ["vocals.ogg"], assets });
  const folder = mkdtempSync(join(tmpdir(), "rhythmkit-bench-"));
  try {
    for (const [name, bytes] of assets) writeFileSync(join(folder, name), bytes);
    const inputs = [...assets.keys()].map((name) => join(folder, name));
    return await medianRound(async () => ({
      name: "decode, mix and encode a minute, against ffmpeg",
      ours: await cpuSeconds(() => finishMedia(song, { audio: ["vorbis"], cover: [], video: [] })),
      baseline: ffmpegSeconds(inputs, join(folder, "mix.ogg")),
      target: 1.4,
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** All that `rhythmkit sync` does to a song once it is decoded. */
export function measureListening(): Promise<Cost> {
  const music = makeMusic(SONG_SECONDS, 110);
  const times = Array.from({ length: (2 * SONG_SECONDS) / BEAT }, (_, at) => (at * BEAT) / 2);
  const work = () => {
    const heard = listen(music);
    return [findTempo(heard), measureSync(heard, times)];
  };
  return medianRound(async () => ({
    name: "onsets, tempo and sync of three minutes, against 3 s",
    ours: await cpuSeconds(work),
    baseline: LISTENING_ALLOWANCE,
    target: 1,
  }));
}
