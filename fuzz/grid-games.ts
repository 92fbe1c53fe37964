import { gzipSync } from "node:zlib";
import { readBeatSaber } from "@rhythmkit/beat-saber";
import type { ReadResult } from "@rhythmkit/chart";
import { readNpk, readPhxm, readRhm, readVulnus } from "@rhythmkit/rhythia";
import { v2, v3, v4 } from "../packages/beat-saber/test/maps.ts";
import { filesOf, npk, phxm, rhm, vulnus } from "../packages/rhythia/test/maps.ts";

type Files = Record<string, unknown>;

/** Damages one of a map's files. In a zip, the checksum would stop nearly all damage at the door. */
function oneFile(
  read: (files: Map<string, Uint8Array>) => ReadResult,
  name: string,
  maps: Files[],
) {
  const others = filesOf(maps[0] ?? {});
  return {
    seeds: maps.map((map) => filesOf(map).get(name) as Uint8Array),
    read: (bytes: Uint8Array) => read(new Map(others).set(name, bytes)).song,
  };
}

const gzipped = { "Hard.dat": gzipSync(JSON.stringify(v3()["Hard.dat"])) };

/** The formats whose songs are several files. */
export const GRID_GAME_TARGETS = {
  phxm: oneFile(readPhxm, "objects.phxmo", [phxm()]),
  "phxm-metadata": oneFile(readPhxm, "metadata.json", [phxm()]),
  rhm: oneFile(readRhm, "map", [rhm()]),
  npk: oneFile(readNpk, "chart.nch", [npk()]),
  vulnus: oneFile(readVulnus, "hard.json", [vulnus()]),
  "vulnus-meta": oneFile(readVulnus, "meta.json", [vulnus()]),
  "beat-saber": oneFile(readBeatSaber, "Hard.dat", [v4(), v3(), v2(), gzipped]),
  "beat-saber-info": oneFile(readBeatSaber, "Info.dat", [v4(), v2()]),
  "beat-saber-audio-data": oneFile(readBeatSaber, "Audio.dat", [v4()]),
};
