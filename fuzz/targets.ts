import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Chart, Song } from "@rhythmkit/chart";
import { encodeText } from "@rhythmkit/chart/format";
import { readSongs } from "@rhythmkit/convert";
import { readFnf } from "@rhythmkit/fnf";
import {
  autoplay,
  decodeReplay,
  encodeReplay,
  type PlayOptions,
  verifyReplay,
} from "@rhythmkit/judge-core";
import { readMapJson, readMapZip, writeMapZip } from "@rhythmkit/map-format";
import { readOsu } from "@rhythmkit/osu";
import { readQua } from "@rhythmkit/quaver";
import { readDwi, readSsc } from "@rhythmkit/ssc";
import {
  parseSspm,
  readSoundSpaceText,
  readSspm,
  type SspmV2Document,
  serializeSspm,
  writeSspm,
} from "@rhythmkit/sspm";
import { readTwx } from "@rhythmkit/twx";
import { zipSync } from "fflate";
import { FNF_TARGETS } from "./fnf-targets.ts";
import { GRID_GAME_TARGETS } from "./grid-games.ts";
import { VERSUS_TARGETS } from "./versus-targets.ts";

/** A parser, and the sound files from which its damaged ones are made. */
export interface Target {
  seeds: Uint8Array[];
  read(bytes: Uint8Array): Song | undefined;
}

/** Paths are from the root of the repository. */
const load = (path: string) => new Uint8Array(readFileSync(path));

const mapJson = load("packages/map-format/fixtures/lantern.map.json");
const twx = load("packages/twx/fixtures/lantern_hard.tw5");
const text = load("fuzz/fixtures/quantum.txt");
const ssc = load("fuzz/fixtures/gimmicks.ssc");
const sm = load("fuzz/fixtures/negative.sm");
const coOp = load("fuzz/fixtures/co-op.ssc");
const dwi = load("fuzz/fixtures/harbour.dwi");
const sections = load("fuzz/fixtures/sections.json");
const vSlice = load("fuzz/fixtures/whistle-chart.json");
const metadata = load("fuzz/fixtures/whistle-metadata.json");

const audio = encodeText("OggS and then some sound");
const withAudio = (song: Song) => ({
  ...song,
  audio: "song.ogg",
  assets: new Map([["song.ogg", audio]]),
});
const gridSong = withAudio(readMapJson(mapJson).song);
const quantumSong = withAudio(readSoundSpaceText(text).song);

function sspmWithCustomData(): Uint8Array {
  const document = parseSspm(writeSspm(quantumSong).bytes) as SspmV2Document;
  const byte = { type: "u8", value: 7 } as const;
  document.customData.push(
    { key: "bpm", type: "f64", value: 128 },
    { key: "offset", type: "u32", value: 20 },
    { key: "spot", type: "position", x: 0.5, y: 1 },
    { key: "blob", type: "long-bytes", value: audio },
    {
      key: "list",
      type: "array",
      of: "array",
      items: [{ type: "array", of: "u8", items: [byte] }],
    },
  );
  document.markerLists.push({ name: "cue", types: ["u8"], markers: [{ ms: 600, values: [byte] }] });
  return serializeSspm(document);
}

const pack = zipSync(
  {
    "Pack/One/gimmicks.ssc": ssc,
    "Pack/One/SONG.OGG": [audio, { level: 0 }],
    "Pack/Two/whistle-chart.json": vSlice,
    "Pack/Two/whistle-metadata.json": metadata,
  },
  { mtime: "2020-01-01T12:00" },
);

function replayTarget(song: Song, options: PlayOptions[] = [{}]): Target {
  const chart = song.charts[0] as Chart;
  return {
    seeds: options.map((each) => encodeReplay(song, chart, autoplay(song, chart, each), each)),
    read(bytes) {
      // A fresh checksum lets the damage reach the code behind that check.
      const content = bytes.subarray(0, -8);
      const checksum = createHash("sha256").update(content).digest().subarray(0, 8);
      const sealed = Buffer.concat([content, checksum]);
      verifyReplay(song, chart, sealed);
      decodeReplay(sealed);
      return undefined;
    },
  };
}

function scan(bytes: Uint8Array): Song | undefined {
  const { songs, failures } = readSongs(new Map([["song", bytes]]));
  // Scanning turns even a bug into a failure, so that one song never stops a pack.
  const bug = failures.find(({ error }) => error.code === "unexpected-error");
  if (bug) throw new Error(bug.error.message);
  return songs[0]?.song;
}

export const TARGETS: Record<string, Target> = {
  "map-json": { seeds: [mapJson], read: (bytes) => readMapJson(bytes).song },
  "map-zip": { seeds: [writeMapZip(gridSong).bytes], read: (bytes) => readMapZip(bytes).song },
  sspm: {
    seeds: [sspmWithCustomData(), writeSspm(quantumSong, { version: 1 }).bytes],
    read: (bytes) => readSspm(bytes).song,
  },
  "sound-space-txt": { seeds: [text], read: (bytes) => readSoundSpaceText(bytes).song },
  ssc: { seeds: [ssc, sm, coOp], read: (bytes) => readSsc(bytes).song },
  dwi: { seeds: [dwi], read: (bytes) => readDwi(bytes).song },
  twx: { seeds: [twx], read: (bytes) => readTwx(bytes, { fileName: "song.tw5" }).song },
  fnf: { seeds: [sections, vSlice], read: (bytes) => readFnf(bytes, { metadata }).song },
  "fnf-metadata": { seeds: [metadata], read: (bytes) => readFnf(vSlice, { metadata: bytes }).song },
  ...FNF_TARGETS,
  ...GRID_GAME_TARGETS,
  ...VERSUS_TARGETS,
  osu: {
    seeds: [load("packages/osu/fixtures/lantern.osu"), load("packages/osu/fixtures/circles.osu")],
    read: (bytes) => readOsu(bytes).song,
  },
  quaver: {
    seeds: [load("packages/quaver/fixtures/lantern.qua")],
    read: (bytes) => readQua(bytes).song,
  },
  scan: { seeds: [pack, pack, mapJson, twx, sm, sections], read: scan },
  "grid-replay": replayTarget(gridSong),
  "lane-replay": replayTarget(readSsc(ssc).song, [
    {},
    { ruleset: "osu-mania", rate: 1.5 },
    { ruleset: "quaver", modifiers: ["mirror"] },
  ]),
};
