import { createTiming } from "@rhythmkit/chart";
import { gridNotes, SHAPES } from "./charting.ts";
import { paintSunrise } from "./covers.ts";
import { bass, bell, flute, hat, kick, marimba, pad, piano, snare } from "./instruments.ts";
import { chartBase, type Piece, songFor } from "./piece.ts";
import { compose, pickLine } from "./score.ts";

const [C, Am, F, G] = ["c4+e4+g4+b4", "a3+c4+e4+g4", "f3+a3+c4+e4", "g3+b3+d4+e4"] as const;
const VERSE = [C, Am, F, G];
const TURN = [F, G];

const calm = { piano: "* - - * - - * -", bass: "1 - - . . 1 1 .", hat: ". x . x . x . x" };
const groove = { ...calm, kick: "x . . . . x . .", snare: ". x . x" };

/** The tutorial. Each kind of note has its own instrument: marimba, flute and bell. */
export function firstLight(): Piece {
  const score = compose(
    createTiming(100),
    {
      catch: { instrument: marimba, gain: 0.5, space: 0.4 },
      hold: { instrument: flute, gain: 0.24, space: 0.5 },
      click: { instrument: bell, gain: 0.34, space: 0.5 },
      piano: { instrument: piano, gain: 0.1, pan: -0.25, space: 0.3 },
      pad: { instrument: pad, gain: 0.06, pan: 0.25, space: 0.5 },
      bass: { instrument: bass, gain: 0.3, transpose: -24 },
      kick: { instrument: kick, gain: 0.5 },
      snare: { instrument: snare, gain: 0.14, space: 0.3 },
      hat: { instrument: hat, gain: 0.1, pan: 0.3 },
    },
    [
      { name: "intro", chords: TURN, patterns: { piano: calm.piano, hat: calm.hat } },
      {
        name: "catch",
        chords: VERSE,
        patterns: { ...calm, catch: "e5 . g5 . | a5 . e5 . | c5 . a4 . | d5 . . ." },
      },
      {
        name: "aim",
        chords: VERSE,
        patterns: { ...groove, catch: "e5 g5 c6 . | b5 a5 e5 . | f5 a5 g5 e5 | d5 . . ." },
      },
      { name: "before hold", chords: TURN, patterns: calm },
      {
        name: "hold",
        chords: VERSE,
        patterns: { ...groove, pad: "*", hold: "g5 - - . | e5 - - . | a5 - - . | g5 - - ." },
      },
      { name: "before click", chords: TURN, patterns: calm },
      {
        name: "click",
        chords: VERSE,
        patterns: { ...groove, click: "c6 . . . | a5 . . . | c6 . a5 . | b5 . g5 ." },
      },
      {
        name: "finale",
        chords: [...VERSE, ...TURN],
        patterns: {
          ...groove,
          pad: "*",
          catch: "e5 g5 . . | b5 a5 . . | f5 a5 . . | e5 d5 . . | a4 c5 f5 a5 | g5 a5 . .",
          hold: ". | . . e5 - | . | . . g5 - | . | .",
          click: ". . c6 . | . | . . c6 . | . | . | . . b5 .",
        },
      },
      {
        name: "end",
        chords: [C],
        patterns: { hold: "c6 - - .", piano: "*", pad: "*", bass: "1 - - .", kick: "x . . ." },
      },
    ],
  );

  const notes = gridNotes(pickLine(score, ["hold", "click", "catch"], 1), {
    size: 1.3,
    shapes: { catch: SHAPES.eight, hold: SHAPES.clover, click: SHAPES.eight },
    leapAfter: Infinity,
    isClick: ({ part }) => part === "click",
  });
  const hint = (section: string, beats: number, text: string) => ({
    time: score.timeOf(section, beats),
    text,
  });
  const song = songFor(score, {
    id: "first-light",
    title: "First Light",
    subtitle: "Tutorial",
    hue: 0.47,
    previewStart: score.timeOf("aim"),
    charts: [{ ...chartBase(score, "Tutorial", 1), field: "grid", notes }],
    hints: [
      hint("intro", 0, "Move onto each cube as it reaches the frame."),
      hint("intro", 6, "There is no need to click."),
      hint("catch", 2, "An outline shows where the next cube will land."),
      hint("aim", 0, "The nearer its centre you are, the better the grade."),
      hint("before hold", 0, "A cube with a tail is a hold. Stay on it until the tail runs out."),
      hint("before click", 0, "Ember cubes need a click or a tap as the ring closes."),
      hint("finale", -2, "Now everything together."),
    ],
  });
  return { song, score, paintCover: paintSunrise };
}
