import { createTimeline, type Timing } from "@rhythmkit/chart";
import type { Instrument } from "./instruments.ts";

/** How one part sounds in the mix. */
export interface Voice {
  instrument: Instrument;
  gain: number;
  /** From -1, left, to 1, right. */
  pan?: number;
  /** How much of it goes to the echo and the reverb. */
  space?: number;
  /** Semitones added to every pitch. */
  transpose?: number;
}

/**
 * Some bars of music. In a pattern, `|` ends a bar and a bar's tokens share it evenly: `f#5` is a
 * pitch, `1` to `4` a tone of the bar's chord, `*` the whole chord, `x` a drum stroke, `-` holds the
 * previous sound and `.` rests. A pattern repeats until the chords run out.
 */
export interface Section {
  name: string;
  /** One chord a bar, each as pitches joined by `+`. */
  chords: string[];
  patterns: Record<string, string>;
}

/** One sound. The synthesiser plays these and the charts are cut from them, so the two agree. */
export interface Tone {
  part: string;
  section: string;
  beat: number;
  beats: number;
  time: number;
  seconds: number;
  /** A MIDI note number. */
  pitch: number;
}

/** A piece, ready to be played or charted. */
export interface Score {
  timing: Timing;
  voices: Record<string, Voice>;
  /** Sorted by time. */
  tones: Tone[];
  length: number;
  /** The beat on which the first section of that name starts. */
  beatOf(section: string): number;
  /** The time some beats into that section. */
  timeOf(section: string, beats?: number): number;
}

const BEATS_PER_BAR = 4;
const RING_OUT_SECONDS = 2;

export function compose(timing: Timing, voices: Score["voices"], sections: Section[]): Score {
  const { timeAt } = createTimeline(timing);
  const starts = new Map<string, number>();
  const tones: Tone[] = [];
  let start = 0;
  for (const { name, chords, patterns } of sections) {
    if (!starts.has(name)) starts.set(name, start);
    for (const [part, pattern] of Object.entries(patterns)) {
      for (const { offset, beats, pitch } of readPattern(pattern, chords)) {
        const beat = start + offset;
        const time = timeAt(beat);
        const seconds = timeAt(beat + beats) - time;
        tones.push({ part, section: name, beat, beats, time, seconds, pitch });
      }
    }
    start += chords.length * BEATS_PER_BAR;
  }
  const beatOf = (section: string) => starts.get(section) ?? Number.NaN;
  return {
    timing,
    voices,
    tones: tones.sort((a, b) => a.beat - b.beat),
    length: timeAt(start) + RING_OUT_SECONDS,
    beatOf,
    timeOf: (section, beats = 0) => timeAt(beatOf(section) + beats),
  };
}

/**
 * One line of tones to chart, at least `gap` beats apart. Earlier parts have first claim, and later
 * ones fill the time in which those are silent. A tone off the beat yields to one on it.
 */
export function pickLine(score: Score, parts: string[], gap: number): Tone[] {
  const line: Tone[] = [];
  const clears = (first: Tone, second: Tone) =>
    second.beat >= first.beat + (isSustained(first) ? first.beats : gap);
  for (const part of parts) {
    const tones = score.tones.filter((tone) => tone.part === part);
    const strong = tones.filter((tone) => tone.beat % gap === 0 || isSustained(tone));
    for (const tone of [...strong, ...tones]) {
      if (line.every((taken) => clears(taken, tone) || clears(tone, taken))) line.push(tone);
    }
  }
  return line.sort((a, b) => a.beat - b.beat);
}

/** Whether a tone is long enough to be charted as a hold. */
export const isSustained = (tone: Tone) => tone.beats >= 1.5;

function readPattern(pattern: string, chords: string[]) {
  const bars = pattern.split("|").map((bar) => bar.trim().split(/\s+/));
  const sounds: { offset: number; beats: number; pitch: number }[] = [];
  let sounding: typeof sounds = [];
  chords.forEach((chord, bar) => {
    const tokens = bars[bar % bars.length] ?? [];
    const beats = BEATS_PER_BAR / tokens.length;
    tokens.forEach((token, step) => {
      if (token === "-") {
        for (const sound of sounding) sound.beats += beats;
        return;
      }
      const offset = bar * BEATS_PER_BAR + step * beats;
      sounding = pitchesOf(token, chord.split("+")).map((pitch) => ({ offset, beats, pitch }));
      sounds.push(...sounding);
    });
  });
  return sounds;
}

function pitchesOf(token: string, chord: string[]): number[] {
  if (token === ".") return [];
  if (token === "x") return [0];
  if (token === "*") return chord.map(midiNumber);
  return [midiNumber(chord[Number(token) - 1] ?? token)];
}

function midiNumber(name: string): number {
  const semitone = "c.d.ef.g.a.b".indexOf(name.charAt(0)) + (name.includes("#") ? 1 : 0);
  return 12 * (Number(name.at(-1)) + 1) + semitone;
}
