import { createTiming, type LaneChart } from "@rhythmkit/chart";
import { laneNotes } from "./charting.ts";
import { characterOf, paintIcon, paintSheet } from "./duet/sheets.ts";
import { drawKettle, drawWren, paintDuet } from "./duet/singers.ts";
import { bass, flute, hat, kick, lead, piano, snare } from "./instruments.ts";
import { chartBase, type Piece, songFor } from "./piece.ts";
import { compose, pickLine } from "./score.ts";

const [Am, F, C, G, E] = ["a3+c4+e4", "f3+a3+c4", "c4+e4+g4", "g3+b3+d4", "e3+g#3+b3"] as const;

const FIRST = "a4 . c5 . e5 . c5 d5 | c5 . a4 . f5 - - .";
const SECOND = "e5 g5 e5 . c5 . d5 e5 | d5 . b4 d5 g5 - - .";
const THIRD = "a5 g5 e5 g5 a5 . c5 d5 | e5 d5 c5 d5 b4 - - .";

const band = {
  piano: ". * . * . * . *",
  bass: "1 . 3 . 1 . 3 1",
  kick: "x . x .",
  snare: ". x . x",
  hat: "x x x x x x x x",
};

/** The kettle whistles a phrase, and the wren sings it back. */
const exchange = (name: string, chords: string[], phrase: string) => [
  { name: `${name} call`, chords, patterns: { ...band, kettle: phrase } },
  { name: `${name} answer`, chords, patterns: { ...band, wren: phrase } },
];

/** The duet. The player is the wren, whose voice has a track of its own and drops out on a miss. */
export function whistleStop(): Piece {
  const score = compose(
    createTiming(116),
    {
      kettle: { instrument: flute, gain: 0.3, pan: -0.3, space: 0.3 },
      wren: { instrument: lead, gain: 0.3, pan: 0.3, space: 0.3 },
      piano: { instrument: piano, gain: 0.12, space: 0.2 },
      bass: { instrument: bass, gain: 0.3, transpose: -24 },
      kick: { instrument: kick, gain: 0.5 },
      snare: { instrument: snare, gain: 0.2, space: 0.2 },
      hat: { instrument: hat, gain: 0.08, pan: 0.3 },
    },
    [
      { name: "intro", chords: [Am], patterns: band },
      ...exchange("first", [Am, F], FIRST),
      ...exchange("second", [C, G], SECOND),
      ...exchange("third", [Am, E], THIRD),
      {
        name: "together",
        chords: [F, G, Am],
        patterns: {
          ...band,
          wren: "a5 . f5 . c5 . f5 a5 | b5 . g5 . d5 e5 g5 b5 | a5 - - .",
          kettle: "f5 - c5 - | g5 - d5 - | e5 - - .",
        },
      },
      {
        name: "last word",
        chords: [Am],
        patterns: { kettle: "e5 g5 a5 - - - . .", piano: "*", bass: "1 - .", kick: "x . . ." },
      },
    ],
  );

  const chart = (name: string, level: number, gap: number): LaneChart => ({
    ...chartBase(score, name, level),
    field: "lanes",
    lanes: 4,
    notes: laneNotes(pickLine(score, ["wren"], gap)),
    opponent: laneNotes(pickLine(score, ["kettle"], gap)),
  });
  const song = songFor(score, {
    id: "whistle-stop",
    title: "Whistle Stop",
    subtitle: "Duet",
    hue: 0.58,
    previewStart: score.timeOf("second call"),
    // It comes from no file, but is played by the rules of the game that it takes after.
    source: { format: "", ruleset: "fnf" },
    vocals: ["kettle.wav", "wren.wav"],
    playerVocals: ["wren.wav"],
    characters: { opponent: characterOf("Kettle", 1), player: characterOf("Wren", -1) },
    charts: [chart("Easy", 2, 1), chart("Normal", 4, 0.5)],
  });
  return {
    song,
    score,
    stems: {
      "audio.wav": { parts: Object.keys(band), peak: 0.6 },
      "kettle.wav": { parts: ["kettle"], peak: 0.3 },
      "wren.wav": { parts: ["wren"], peak: 0.3 },
    },
    paintCover: paintDuet,
    pictures: {
      "kettle.png": () => paintSheet(drawKettle),
      "kettle-icon.png": () => paintIcon(drawKettle),
      "wren.png": () => paintSheet(drawWren),
      "wren-icon.png": () => paintIcon(drawWren),
    },
  };
}
