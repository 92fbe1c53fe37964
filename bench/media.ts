import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSong } from "@rhythmkit/chart";
import { encodeVorbis, findTempo, finishMedia, listen, measureSync } from "@rhythmkit/media";
import { eighthsOf, makeMusic } from "./music.ts";
import { ms, printHead, printRow, times } from "./table.ts";

/** CPU seconds of our work, beside a baseline's or a fixed allowance. */
interface Cost {
  name: string;
  ours: number;
  baseline: number;
  /** The most that `ours / baseline` may be. */
  target: number;
}

const ROUNDS = 5;
const SONG_SECONDS = 180;
const LISTENING_ALLOWANCE = 3;
const MIXED_SECONDS = 60;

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
async function measureFinishing(): Promise<Cost> {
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
      name: "Decode two one-minute Vorbis files, mix and encode them, against ffmpeg",
      ours: await cpuSeconds(() => finishMedia(song, { audio: ["vorbis"], cover: [], video: [] })),
      baseline: ffmpegSeconds(inputs, join(folder, "mix.ogg")),
      target: 1.4,
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** All that `rhythmkit sync` does to a song once it is decoded. */
function measureListening(): Promise<Cost> {
  const music = makeMusic(SONG_SECONDS, 110);
  const noteTimes = eighthsOf(SONG_SECONDS);
  const work = () => {
    const heard = listen(music);
    return [findTempo(heard), measureSync(heard, noteTimes)];
  };
  return medianRound(async () => ({
    name: "Onsets, tempo and sync of three decoded minutes, against 3 s",
    ours: await cpuSeconds(work),
    baseline: LISTENING_ALLOWANCE,
    target: 1,
  }));
}

export async function reportMedia(match: string): Promise<void> {
  printHead("Work", "CPU time", "Baseline", "Times as long", "At most");
  const parts = { finishMedia: measureFinishing, listen: measureListening };
  for (const [label, measure] of Object.entries(parts)) {
    if (!label.includes(match)) continue;
    const { name, ours, baseline, target } = await measure();
    const cells = [
      name,
      ms(ours * 1000),
      ms(baseline * 1000),
      times(ours / baseline),
      `${target}×`,
    ];
    printRow(cells, ours / baseline <= target);
  }
}
