import { lastIndexAtMost, sortByTime } from "@rhythmkit/chart";
import { clamp, type TimingPoints, tidy } from "@rhythmkit/chart/format";
import { Fields } from "./fields.ts";
import { toInteger, toNumber } from "./values.ts";

/** A line of `[TimingPoints]`. A red one sets the tempo, and every one sets the scroll multiplier. */
export interface TimingLine {
  /** Milliseconds, like `length`. */
  time: number;
  length: number;
  meter: number;
  isRed: boolean;
  /** Sample set, sample index and volume. */
  sounds: [number, number, number];
  effects: number;
}

/** What a line says of sounds and effects when it says nothing. */
export const USUAL_STYLE: Pick<TimingLine, "sounds" | "effects"> = {
  sounds: [1, 0, 100],
  effects: 0,
};

/** Lazer's shortest beat, which stands in for one that is not above 0. */
export const SHORTEST_BEAT = 6;
/** Shorter ones would give tempos past what a number holds. */
const SHORTEST_POSITIVE_BEAT = 1e-6;

/** Gives undefined for a line that the game skips. */
export function parseTimingLine(line: string, lateBy: number): TimingLine | undefined {
  const fields = new Fields(line);
  const time = fields.number() + lateBy;
  const lengthText = fields.text();
  const meterText = fields.text() ?? "4";
  const [set, index, volume] = [fields.integer(1), fields.integer(0), fields.integer(100)];
  const isRed = (fields.text() ?? "1").trimStart().startsWith("1");
  const effects = fields.integer(0);

  const isNeutral = !isRed && lengthText?.trim() === "NaN";
  // Stable takes lengths that lazer finds too large, and maps freeze the field with them.
  const length = isNeutral ? -100 : toNumber(lengthText, Number.MAX_VALUE);
  const meter = toInteger(meterText) || (meterText.trim().startsWith("0") ? 4 : Number.NaN);
  const isValid = !Number.isNaN(time + length + meter + set + index + volume + effects);
  if (!isValid || (isRed && meter < 0)) return undefined;
  return { time, length, meter, isRed, sounds: [set, index, volume], effects };
}

export function formatTimingLine({
  time,
  length,
  meter,
  sounds,
  isRed,
  effects,
}: TimingLine): string {
  return [time, length, meter, ...sounds, Number(isRed), effects].join(",");
}

/** What the lines say at each moment. */
export class TimingLines {
  /** For each time, the first red line. */
  readonly reds: TimingLine[] = [];
  /** For each time, the last green line, or else the red one. */
  readonly rulers: TimingLine[] = [];

  constructor(lines: readonly TimingLine[]) {
    const { reds, rulers } = this;
    for (const line of sortByTime([...lines])) {
      if (line.isRed && reds.at(-1)?.time !== line.time) reds.push(line);
      if (rulers.at(-1)?.time !== line.time) rulers.push(line);
      else if (!line.isRed) rulers[rulers.length - 1] = line;
    }
  }

  /** The first line also covers what comes before it. */
  volumeAt(ms: number): number {
    return (lineAt(this.rulers, ms) ?? this.rulers[0] ?? USUAL_STYLE).sounds[2];
  }

  /** How long a slider that starts at `ms` takes for each of its pixels. */
  msPerPixel(ms: number, sliderMultiplier: number): number {
    const beat = clamp(
      (lineAt(this.reds, ms) ?? this.reds[0])?.length ?? 1000,
      SHORTEST_BEAT,
      60_000,
    );
    return beat / (100 * sliderMultiplier * clamp(multiplierOf(lineAt(this.rulers, ms)), 0.1, 10));
  }

  toPoints(): TimingPoints {
    return {
      tempos: this.reds.map(({ time, length, meter }) => ({
        time: time / 1000,
        bpm: Number(
          (
            60_000 / (length > 0 ? clamp(length, SHORTEST_POSITIVE_BEAT, 1e12) : SHORTEST_BEAT)
          ).toPrecision(12),
        ),
        meter,
      })),
      scrolls: this.rulers.map((line) => ({
        time: line.time / 1000,
        ratio: clamp(multiplierOf(line), 0.01, 10),
      })),
    };
  }
}

export const lineAt = (lines: TimingLine[], ms: number) =>
  lines[lastIndexAtMost(lines, ms, ({ time }) => time)];

function multiplierOf(line: TimingLine | undefined): number {
  return line && line.length < 0 ? tidy(-100 / line.length) : 1;
}
