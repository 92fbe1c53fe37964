import {
  codecOf,
  createTimeline,
  type Diagnostic,
  isPlayable,
  type LaneChart,
  laneCharts,
  type Song,
} from "@rhythmkit/chart";
import { assetOf, Diagnostics, describeValue } from "@rhythmkit/chart/format";
import { LANES } from "../document.ts";

/** What Psych Engine refuses or plays wrongly. A mine is its hurt note. */
export function lintSections(song: Song): Diagnostic[] {
  // A mod that has other key counts comes with an engine that plays them.
  if (song.source?.format === "fnf") return lint(song, {});
  return lint(song, { keys: "Only an engine with extra keys plays other than 4 keys a side" });
}

/** The same for the official game. */
export function lintVSlice(song: Song): Diagnostic[] {
  return lint(song, {
    keys: "The official game plays only 4 keys a side",
    mines: "The official game has no mines",
  });
}

function lint(song: Song, messages: { keys?: string; mines?: string }): Diagnostic[] {
  const problems = new Diagnostics();
  for (const name of [song.audio ?? [], song.vocals ?? []].flat()) {
    const bytes = assetOf(song, name);
    const codec = bytes && codecOf(bytes);
    if (codec ? codec === "vorbis" : /\.ogg$/i.test(name)) continue;
    problems.add(
      "unplayable-audio",
      "Friday Night Funkin' plays only Ogg Vorbis audio",
      describeValue(name),
    );
  }
  for (const chart of laneCharts(song).filter(isPlayable)) {
    const where = `chart ${describeValue(chart.name)}`;
    const count = (...kinds: string[]) =>
      chart.notes.filter(({ kind }) => kinds.includes(kind)).length;
    const { lanes, opponentLanes = lanes } = chart;
    if (messages.keys && (lanes !== LANES || opponentLanes !== LANES))
      problems.add("unsupported-lanes", messages.keys, where);
    if (messages.mines) problems.add("unsupported-mines", messages.mines, where, count("mine"));
    const kinds = "Friday Night Funkin' has no rolls, lifts or fakes";
    problems.add("unsupported-notes", kinds, where, count("roll", "lift", "fake"));
    const short = "Holds under an eighth of a beat long are played as taps";
    problems.add("short-hold", short, where, countShortHolds(chart, song.bpm));
  }
  return problems.list();
}

/** The engines round a hold's length to quarter beats. */
function countShortHolds({ notes, timing }: LaneChart, songBpm: number): number {
  const timeline = timing && createTimeline(timing);
  return notes.filter(({ kind, time, duration }) => {
    if (kind !== "hold") return false;
    const bpm = timeline ? timeline.bpmAt(timeline.beatAt(time)) : songBpm;
    return (duration * bpm) / 60 < 1 / 8 - 1e-6;
  }).length;
}
