import type { Chart, Hint, Song } from "@rhythmkit/chart";
import { createJudge, type PlayOptions } from "@rhythmkit/judge-core";

// A hint is free text, so its subject is told by its words.
const CLICKS = /\bclick/i;
const HOLDS = /\b(hold|tail)/i;
const OUTLINES = /\boutline/i;
const CENTRING = /\bcent(re|er)/i;
const CATCHING = /\b(catch|move)\b/i;

/** The modifiers that a song's hints take for granted. */
export function taughtModifiers({ hints, charts }: Song): string[] | undefined {
  const hasClicks = (chart: Chart) =>
    chart.field === "grid" && chart.notes.some(({ click }) => click);
  return hints.some(({ text }) => CLICKS.test(text)) && charts.some(hasClicks)
    ? ["clicks"]
    : undefined;
}

/** A song's hints, less those that these rules and modifiers make untrue. */
export function trueHints(song: Song, chart: Chart, rules: PlayOptions): Hint[] {
  if (song.hints.length === 0 || chart.field !== "grid") return song.hints;
  const { notes, ruleset, options } = createJudge(song, chart, rules);
  const changes = (kindOf: (note: (typeof notes)[number]) => boolean) =>
    chart.notes.some((note, index) => kindOf(note) !== kindOf(notes[index] ?? note));
  const allClick = ruleset.modifiers.find(
    ({ name }) => name === "clicky" && options.modifiers.includes(name),
  );

  const untrue = [
    changes(({ click }) => click) && CLICKS,
    changes(({ duration }) => duration > 0) && HOLDS,
    options.modifiers.includes("hidden") && OUTLINES,
    ruleset.grades.indexOf("miss") === 1 && CENTRING,
    allClick !== undefined && CATCHING,
  ].filter((words) => words !== false);
  const kept = song.hints.filter(({ text }) => !untrue.some((words) => words.test(text)));
  const replacement = song.hints.find(({ text }) => CATCHING.test(text));
  if (!allClick || !replacement) return kept;
  return [...kept, { ...replacement, text: allClick.description }].sort((a, b) => a.time - b.time);
}
