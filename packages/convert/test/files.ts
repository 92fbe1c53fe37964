import { encodeText } from "@rhythmkit/chart/format";
import { zipSync } from "fflate";

/** Just enough of each kind of media to be recognised, and a tag to tell two apart. */
export const ogg = (tag = "") => encodeText(`OggS${tag}`);
export const mp3 = (tag = "") => encodeText(`ID3${tag}`);
export const png = (tag = "") => Uint8Array.from([0x89, ...encodeText(`PNG${tag}`)]);

const bytesOf = (content) => (typeof content === "string" ? encodeText(content) : content);
const entriesOf = (files) => Object.entries(files).map(([path, each]) => [path, bytesOf(each)]);

export const filesOf = (files) => new Map(entriesOf(files));
export const zipOf = (files) => zipSync(Object.fromEntries(entriesOf(files)));

const ROWS = "1000\n0100\n0010\n0001\n";

export const sm = (title = "Tide", tags = "") =>
  `#TITLE:${title};\n#BPMS:0=120;\n${tags}\n#NOTES:dance-single::Easy:2::\n${ROWS};\n`;

export const ssc = (title = "Tide", tags = "") =>
  `#VERSION:0.83;\n#TITLE:${title};\n#BPMS:0=120;\n${tags}\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:Hard;\n#METER:8;\n#NOTES:\n${ROWS};\n`;

export const map = (fields = {}) =>
  JSON.stringify({
    title: "Tide",
    difficulties: [{ name: "Easy", notes: [{ t: 1, cell: 0 }] }],
    ...fields,
  });

export const twx = (level = 1) => {
  const notes = Array.from({ length: level }, (_, i) => ({
    ID: i + 1,
    Size: 0,
    Color: [255, 255, 255, 255],
    Mode: 0,
    Flick: 0,
    Time: 1 + i,
    Speed: 1,
    StartLine: 1,
    EndLine: 1,
    PrevIDs: [],
  }));
  return JSON.stringify({
    version: 2,
    metadata: { level, artist: "", mapper: "", density: 3 },
    notes,
  });
};

export const fnf = (song = "Tide", count = 1) => {
  const sectionNotes = Array.from({ length: count }, (_, i) => [100 * (i + 1), 0, 0]);
  const notes = [{ mustHitSection: true, sectionNotes }];
  return JSON.stringify({ song: { song, bpm: 120, speed: 1, needsVoices: true, notes } });
};

export const vSliceChart = JSON.stringify({
  version: "2.0.0",
  scrollSpeed: { hard: 2 },
  notes: { hard: [{ t: 500, d: 1 }] },
});

export const vSliceMetadata = JSON.stringify({
  version: "2.2.4",
  songName: "High Tide",
  artist: "Moon",
  timeChanges: [{ t: 0, bpm: 150 }],
  playData: { difficulties: ["hard"], characters: { player: "bf", opponent: "dad" } },
});
