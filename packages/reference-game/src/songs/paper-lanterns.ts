import {
  createLaneNote,
  createTiming,
  type LaneChart,
  type LaneNote,
  sortByTime,
} from "@rhythmkit/chart";
import { laneNotes } from "./charting.ts";
import { paintLanterns } from "./covers.ts";
import { bass, cymbal, flute, harp, hat, kick, marimba, pad, piano, snare } from "./instruments.ts";
import { chartBase, type Piece, songFor } from "./piece.ts";
import { compose, pickLine, type Score } from "./score.ts";

const [G, A, D] = ["g3+b3+d4+f#4", "a3+c#4+e4+a4", "d4+f#4+a4+d5"] as const;
const [Fsm, Bm, Em] = ["f#3+a3+c#4+e4", "b3+d4+f#4+a4", "e3+g3+b3+d4"] as const;

const VERSE = `b4 d5 e5 . f#5 . e5 d5 | e5 . a4 . c#5 e5 a5 . | f#5 . e5 f#5 a5 . f#5 e5 |
  d5 - - . b4 . d5 e5 | b4 d5 e5 . f#5 . a5 b5 | a5 . e5 . f#5 e5 c#5 e5 |
  d5 . f#5 . a5 f#5 e5 f#5 | d5 - . .`;
const CHORUS = `b5 - a5 b5 . d6 b5 a5 | a5 - f#5 e5 . e5 f#5 a5 | c#6 - a5 f#5 . a5 f#5 e5 |
  f#5 - - - . d5 e5 f#5 | g5 - f#5 e5 . b5 a5 g5 | a5 - e5 a5 . c#6 b5 a5 |
  d6 . a5 . f#5 a5 e5 f#5 | d5 - . .`;

const groove = {
  piano: "* - . * - . * .",
  bass: "1 - . 1 . 1 3 .",
  kick: "x . . x . x . .",
  snare: ". x . x",
  hat: "x x x x x x x x",
};
const chorus = {
  chords: [G, A, Fsm, Bm, Em, A, D, D],
  patterns: {
    ...groove,
    melody: CHORUS,
    descant: CHORUS,
    pad: "*",
    kick: "x x x x",
    cymbal: "x . . . | . | . | .",
  },
};

/** The lane song. The field slows for the bridge, and stops dead with the music after it. */
export function paperLanterns(): Piece {
  const [bridge, finale] = [80, 96];
  const score = compose(
    createTiming(132, {
      stops: [{ beat: finale - 1, seconds: 60 / 66 }],
      scrolls: [
        { beat: 0, ratio: 1 },
        { beat: bridge, ratio: 0.5 },
        { beat: finale - 4, ratio: 1 },
      ],
    }),
    {
      melody: { instrument: harp, gain: 0.5, space: 0.35 },
      descant: { instrument: flute, gain: 0.09, space: 0.5, transpose: -12 },
      flute: { instrument: flute, gain: 0.24, space: 0.6 },
      arp: { instrument: marimba, gain: 0.2, pan: 0.3, space: 0.4, transpose: 12 },
      piano: { instrument: piano, gain: 0.09, pan: -0.3, space: 0.25 },
      pad: { instrument: pad, gain: 0.06, pan: 0.2, space: 0.4 },
      bass: { instrument: bass, gain: 0.3, transpose: -24 },
      kick: { instrument: kick, gain: 0.55 },
      snare: { instrument: snare, gain: 0.22, space: 0.25 },
      hat: { instrument: hat, gain: 0.1, pan: 0.3 },
      cymbal: { instrument: cymbal, gain: 0.12, space: 0.3 },
    },
    [
      {
        name: "intro",
        chords: [G, A, Bm, A],
        patterns: { pad: "*", hat: ". x . x", arp: "1 2 3 4 | 4 3 2 1 | 1 2 3 4 | 4 3 2 ." },
      },
      {
        name: "verse",
        chords: [G, A, Fsm, Bm, G, A, D, D],
        patterns: { ...groove, melody: VERSE },
      },
      { name: "chorus", ...chorus },
      {
        name: "bridge",
        chords: [Em, Fsm, G],
        patterns: {
          pad: "*",
          bass: "1",
          flute: "g5 - - b5 | a5 - - c#6 | d6 - - b5",
          arp: "1 3 4 3",
        },
      },
      {
        name: "fill",
        chords: [A],
        patterns: {
          snare: "x x x x x x x x x x . . x . . .",
          piano: "* - - - - . * .",
          kick: "x x x x",
          arp: ". . . 4",
        },
      },
      { name: "finale", ...chorus },
      {
        name: "end",
        chords: [D],
        patterns: { flute: "d6 - - .", piano: "*", bass: "1 - .", cymbal: "x . . ." },
      },
    ],
  );

  const chart = (name: string, level: number, notes: LaneNote[]): LaneChart => ({
    ...chartBase(score, name, level),
    field: "lanes",
    lanes: 4,
    notes,
  });
  const line = (gap: number) => laneNotes(pickLine(score, ["melody", "flute", "arp"], gap));
  const song = songFor(score, {
    id: "paper-lanterns",
    title: "Paper Lanterns",
    hue: 0.03,
    previewStart: score.timeOf("chorus"),
    charts: [chart("Easy", 2, line(1)), chart("Hard", 6, ornament(line(0.5), score))],
  });
  return { song, score, paintCover: paintLanterns };
}

/** Adds a jump on each cymbal, a roll over the drum fill, mines in a rest and a closing lift. */
function ornament(notes: LaneNote[], { tones, timeOf }: Score): LaneNote[] {
  const cymbals = new Set(tones.filter(({ part }) => part === "cymbal").map(({ time }) => time));
  const jumps = notes
    .filter(({ time }) => cymbals.has(time))
    .map(({ time, lane }) => createLaneNote(time, 3 - lane));
  const fill = timeOf("fill");
  return sortByTime<LaneNote>([
    ...notes,
    ...jumps,
    createLaneNote(timeOf("chorus", -1), 0, "mine"),
    createLaneNote(timeOf("chorus", -1), 3, "mine"),
    { time: fill, duration: timeOf("fill", 2.25) - fill, lane: 1, kind: "roll" },
    createLaneNote(timeOf("end", -1), 2, "lift"),
  ]);
}
