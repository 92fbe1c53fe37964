import { type Chart, createTiming, sortByTime, type Timing } from "@rhythmkit/chart";
import {
  clamp,
  type EditMapping,
  isTimingOf,
  type Losses,
  pointsFromTiming,
  type ScrollPoint,
  tidy,
  wholeMs,
} from "@rhythmkit/chart/format";
import { LAZER_VERSION, lateBy, STABLE_VERSION } from "./document.ts";
import type { ChartExtra } from "./extra.ts";
import { timingOf } from "./timing.ts";
import {
  lineAt,
  parseTimingLine,
  type TimingLine,
  TimingLines,
  USUAL_STYLE,
} from "./timing-lines.ts";

/** The file's own lines while they still give the chart's timing, and else new ones with their sounds. */
export function writeTiming(
  chart: Chart,
  bpm: number,
  extra: ChartExtra,
  mapping: EditMapping,
  losses: Losses,
): TimingLine[] {
  const { timingPoints = [], version = STABLE_VERSION } = extra;
  const kept = timingPoints.flatMap((line) => parseTimingLine(line, lateBy(version)) ?? []);
  const moved = sortByTime(
    kept.map((line) => moveTimingLine(line, mapping, version < LAZER_VERSION)),
  );
  const { tempos, scrolls } = new TimingLines(kept).toPoints();
  const original = timingOf({ tempos, scrolls }, { field: chart.field, notes: [] });
  const lines =
    tempos.length > 0 && isTimingOf(original, chart.timing, mapping)
      ? moved
      : newLines(chart, chart.timing ?? createTiming(bpm), new TimingLines(moved), losses);
  return withRedFirst(lines);
}

/** A time that was whole stays whole. Stable itself saves some timing lines with fractions. */
export function moveTimingLine(
  line: TimingLine,
  mapping: EditMapping,
  keepsFraction: boolean,
): TimingLine {
  const ms = mapping.movesTimes ? mapping.time(line.time / 1000) * 1000 : line.time;
  const time =
    keepsFraction && !Number.isInteger(line.time) ? Number(ms.toPrecision(15)) : Math.round(ms) + 0;
  const length =
    line.isRed && mapping.rate !== 1
      ? Number((line.length / mapping.rate).toPrecision(15))
      : line.length;
  return { ...line, time, length };
}

function newLines(chart: Chart, timing: Timing, kept: TimingLines, losses: Losses): TimingLine[] {
  const points = pointsFromTiming(timing);
  // In osu!standard the multiplier is the speed of sliders, which the model does not hold.
  const scrolls = chart.field === "lanes" ? points.scrolls : kept.toPoints().scrolls;
  if (chart.field === "lanes") reportClamped(timing, losses);
  const tempoAt = new Map(points.tempos.map((point) => [wholeMs(point.time), point]));
  const scrollAt = new Map(
    scrolls.map((point): [number, ScrollPoint] => [wholeMs(point.time), point]),
  );
  const times = [
    ...tempoAt.keys(),
    ...scrollAt.keys(),
    ...kept.rulers.map(({ time }) => Math.round(time)),
  ];

  const lines: TimingLine[] = [];
  let ratio = 1;
  for (const time of new Set(Float64Array.from(times).sort())) {
    const { sounds, effects } = lineAt(kept.rulers, time + 0.5) ?? kept.rulers[0] ?? USUAL_STYLE;
    const tempo = tempoAt.get(time);
    const meter = tempo?.meter ?? lines.at(-1)?.meter ?? 4;
    if (tempo)
      lines.push({ time, length: tidy(60_000 / tempo.bpm), meter, isRed: true, sounds, effects });
    ratio = clamp(scrollAt.get(time)?.ratio ?? ratio, 0.01, 10);
    const green = { time, length: tidy(-100 / ratio), meter, isRed: false, sounds, effects };
    if (!saysTheSame(green, lines.at(-1))) lines.push(green);
  }
  return lines;
}

function saysTheSame(green: TimingLine, last: TimingLine | undefined): boolean {
  const length = last && !last.isRed ? last.length : -100;
  const { sounds, effects } = last ?? green;
  return (
    green.length === length && green.effects === effects && green.sounds.join() === sounds.join()
  );
}

function reportClamped({ scrolls, speeds }: Timing, losses: Losses): void {
  const outside = scrolls.filter(({ ratio }) => ratio < 0.01 || ratio > 10).length;
  losses.addAs(
    "play",
    "scrolling-clamped",
    "osu! scrolls at 0.01 to 10 times the usual speed, and never backwards",
    undefined,
    outside,
  );
  const ramps = speeds.filter(({ ratio }) => ratio !== 1).length;
  losses.add(
    "scrolling-dropped",
    "osu! cannot change the spacing of the whole field",
    undefined,
    ramps,
  );
}

/** Stable needs a tempo first. One moved back by whole bars keeps its beats. */
function withRedFirst(lines: TimingLine[]): TimingLine[] {
  const [first] = lines;
  const red = lines.find(({ isRed }) => isRed);
  if (!first || !red || first === red) return lines;
  if (red.time === first.time) return [red, ...lines.filter((line) => line !== red)];
  const bar = clamp(red.length, 6, 60_000) * red.meter;
  const time = Math.floor(red.time - Math.ceil((red.time - first.time) / bar) * bar);
  return [{ ...red, time }, ...lines];
}
