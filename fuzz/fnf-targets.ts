import { readFileSync } from "node:fs";
import type { Song } from "@rhythmkit/chart";
import { encodeText } from "@rhythmkit/chart/format";
import { readSongs } from "@rhythmkit/convert";
import { readFnf } from "@rhythmkit/fnf";

const load = (name: string) => new Uint8Array(readFileSync(`packages/fnf/fixtures/${name}`));
const json = (value: unknown) => encodeText(JSON.stringify(value));

const codename = load("kettle-codename.json");
const meta = json({ displayName: "Kettle", bpm: 120, beatsPerMeasure: 3, difficulties: ["hard"] });
const psychCharacter = load("pip-psych.json");
const atlas = load("pip.xml");

function sections(keys: object): Uint8Array {
  const sectionNotes = [
    [0, 0, 0, 3, "default"],
    [250, 7, 100],
    [500, 11, 0],
  ];
  const notes = [true, false].map((mustHitSection) => ({ mustHitSection, sectionNotes }));
  return json({ song: { song: "Duet", bpm: 120, player1: "pip", notes, ...keys } });
}

/** Scans a mod in which one character is drawn by both engines' rules. */
function scanMod(character: Uint8Array, sheet: Uint8Array): Song | undefined {
  const png = Uint8Array.of(0x89, 0x50, 0x4e, 0x47);
  const { songs, failures } = readSongs(
    new Map([
      ["data/duet/duet.json", sections({})],
      ["characters/pip.json", character],
      ["images/characters/pip.xml", sheet],
      ["images/characters/pip.png", png],
      ["musics/duet/chart.json", sections({})],
      ["musics/duet/songData.json", json({ character2: { Name: "pip" } })],
      ["images/characters/pip/character.xml", sheet],
      ["images/characters/pip/character.png", png],
    ]),
  );
  // Whatever is wrong with its art, a song is read.
  const fault = failures.find(({ path }) => /duet/.test(path));
  if (fault) throw new Error(fault.error.message);
  return songs[0]?.song;
}

export const FNF_TARGETS = {
  "fnf-dialects": {
    seeds: [
      codename,
      load("moth-psych-v2.json"),
      sections({ mania: 1 }),
      sections({ format: "nmv2", keys: 6 }),
      sections({ keyCount: 5, playerKeyCount: 7, chartOffset: 9, events: [["punch", 9, "1"]] }),
    ],
    read: (bytes: Uint8Array) => readFnf(bytes, { metadata: meta }).song,
  },
  "fnf-meta": {
    seeds: [meta],
    read: (metadata: Uint8Array) => readFnf(codename, { metadata }).song,
  },
  "fnf-atlas": { seeds: [atlas], read: (bytes: Uint8Array) => scanMod(psychCharacter, bytes) },
  "fnf-character": {
    seeds: [psychCharacter, load("pip-v-slice.json")],
    read: (bytes: Uint8Array) => scanMod(bytes, atlas),
  },
};
