import { createTiming, type GridChart, type SongEvent } from "@rhythmkit/chart";
import { gridNotes, SHAPES } from "./charting.ts";
import { paintTrain } from "./covers.ts";
import { bass, bell, cymbal, harp, hat, kick, lead, pad, snare } from "./instruments.ts";
import { paintLitWindow, paintSkyline } from "./pictures.ts";
import { chartBase, type Piece, songFor } from "./piece.ts";
import { compose, pickLine, type Score, type Tone } from "./score.ts";

const [Am, F, C, G] = ["a3+c4+e4+a4", "f3+a3+c4+f4", "c4+e4+g4+c5", "g3+b3+d4+g4"] as const;
const [Dm, Em] = ["d4+f4+a4+d5", "e3+g3+b3+e4"] as const;

const VERSE = `a4 . c5 e5 . e5 d5 c5 | a4 - - . . a4 c5 d5 | e5 . g5 e5 . d5 c5 . | d5 - - - . . b4 g4 |
  a4 . c5 e5 . e5 g5 a5 | a5 - - . g5 f5 e5 c5 | e5 . g5 e5 . d5 c5 d5 | b4 - - - - . . .`;
const BUILD = `d5 . f5 . a5 . f5 . | e5 . g5 . b5 . g5 . | f5 a5 c6 a5 f5 a5 c6 a5 | b5 - - - - - . .`;
const CHORUS = `a5 - . a5 - . g5 . a5 . c6 . a5 . g5 . | g5 - . g5 - . e5 . d5 - - - - - . . |
  e5 - . e5 - . d5 . e5 . g5 . a5 . c6 . | b5 - . g5 - . e5 - - - - - . . g5 . |
  a5 - . a5 - . g5 . a5 . c6 . d6 . c6 . | b5 - . b5 - . g5 . d5 . e5 . g5 . b5 . |
  c6 - . b5 - . a5 . e5 . g5 . b5 . c6 . | a5 - - .`;

const bed = { pad: "*", arp: "1 3 4 3 2 3 4 3" };
const drive = { ...bed, kick: "x x x x", hat: ". x . x . x . x", bass: "1 1 1 1 1 1 1 1" };
const chorus = {
  chords: [F, G, Am, Em, F, G, Am, Am],
  patterns: {
    ...drive,
    lead: CHORUS,
    arp: "1 3 4 3 2 3 4 3 1 3 4 3 2 3 4 3",
    bass: "1 - . 1 - . 4 . 1 . 1 . 4 . 1 .",
    snare: ". x . x",
    cymbal: "x . . . | . | . | .",
  },
};

/** The grid song: three difficulties, and a storyboard that uses every command. */
export function nightTransit(): Piece {
  const score = compose(
    createTiming(122),
    {
      lead: { instrument: lead, gain: 0.36, space: 0.45 },
      bell: { instrument: bell, gain: 0.3, space: 0.6 },
      arp: { instrument: harp, gain: 0.15, pan: 0.35, space: 0.4 },
      pad: { instrument: pad, gain: 0.085, pan: -0.2, space: 0.4 },
      bass: { instrument: bass, gain: 0.3, transpose: -24 },
      kick: { instrument: kick, gain: 0.6 },
      snare: { instrument: snare, gain: 0.26, space: 0.35 },
      hat: { instrument: hat, gain: 0.14, pan: -0.3 },
      cymbal: { instrument: cymbal, gain: 0.13, space: 0.3 },
    },
    [
      {
        name: "intro",
        chords: [Am, F, C, G],
        patterns: { ...bed, hat: drive.hat, bell: ". | . | e5 . g5 . | d5 . b4 ." },
      },
      {
        name: "verse",
        chords: [Am, F, C, G, Am, F, C, G],
        patterns: { ...drive, lead: VERSE, snare: ". . . x" },
      },
      {
        name: "build",
        chords: [Dm, Em, F, G],
        patterns: {
          ...drive,
          lead: BUILD,
          snare: ". x . x | . x . x | x x x x | x x x x x x . .",
          kick: "x x x x | x x x x | x x x x | x x x .",
        },
      },
      { name: "chorus", ...chorus },
      {
        name: "tunnel",
        chords: [F, G, Am, Em],
        patterns: {
          ...bed,
          bass: "1",
          bell: "c6 - - a5 | b5 - - g5 | a5 - - e5 | g5 - - .",
          snare: ". | . | . | . . . . x x x x",
        },
      },
      { name: "finale", ...chorus },
      {
        name: "end",
        chords: [Am],
        patterns: { pad: "*", bell: "a5 - - .", bass: "1 - .", kick: "x . . .", cymbal: "x . . ." },
      },
    ],
  );

  const song = songFor(score, {
    id: "night-transit",
    title: "Night Transit",
    hue: 0.7,
    previewStart: score.timeOf("chorus"),
    charts: charts(score),
    events: storyboard(score),
  });
  const pictures = { "skyline.png": paintSkyline, "window.png": paintLitWindow };
  return { song, score, paintCover: paintTrain, pictures };
}

function charts(score: Score): GridChart[] {
  const shapes = { verse: SHAPES.wave, build: SHAPES.eight, finale: SHAPES.clover };
  const startsBar = (tone: Tone) => tone.part === "lead" && tone.beat % 4 === 0 && tone.beats < 1;
  const melody = ["lead", "bell"];
  return [
    { name: "Easy", level: 2, parts: melody, gap: 1, size: 1.25, leapAfter: 0.9 },
    { name: "Normal", level: 5, parts: melody, gap: 0.5, size: 1.1, leapAfter: 0.45 },
    { name: "Hyper", level: 8, parts: [...melody, "arp"], gap: 0.5, size: 0.92, leapAfter: 0.2 },
  ].map(({ name, level, parts, gap, size, leapAfter }) => ({
    ...chartBase(score, name, level),
    field: "grid",
    notes: gridNotes(pickLine(score, parts, gap), {
      size,
      shapes,
      leapAfter,
      isClick: (tone) => name !== "Easy" && startsBar(tone),
    }),
  }));
}

function storyboard({ timeOf }: Score): SongEvent[] {
  const drop = (section: string, hue: number): SongEvent[] => [
    { time: timeOf(section), type: "flash", value: 0.6 },
    { time: timeOf(section), type: "shake", value: 0.5 },
    { time: timeOf(section), type: "zoom", value: 1, fade: 0.2 },
    { time: timeOf(section), type: "bg_color", hue, fade: 0.4 },
    { time: timeOf(section), type: "bg_image", file: "skyline.png", fade: 0.4, dim: 0.25 },
  ];
  return [
    { time: 0, type: "bg_image", file: "skyline.png", fade: 4, dim: 0.6 },
    { time: timeOf("intro", 2), type: "text", value: "ALL ABOARD", hold: 1.2 },
    { time: timeOf("build"), type: "zoom", value: 1.12, fade: 7 },
    ...drop("chorus", 0.88),
    { time: timeOf("tunnel", -3), type: "note_skin", file: "window.png" },
    { time: timeOf("tunnel", -3), type: "note_scale", value: 1.3 },
    { time: timeOf("tunnel"), type: "bg_color", hue: 0.58, fade: 1.5 },
    { time: timeOf("tunnel"), type: "bg_image", file: "", fade: 1.5, dim: 0.6 },
    { time: timeOf("tunnel"), type: "zoom", value: 0.9, fade: 3 },
    { time: timeOf("finale", -3), type: "note_skin", file: "" },
    { time: timeOf("finale", -3), type: "note_scale", value: 1 },
    { time: timeOf("finale", -1), type: "text", value: "LAST STOP", hold: 0.4 },
    ...drop("finale", 0.78),
  ];
}
