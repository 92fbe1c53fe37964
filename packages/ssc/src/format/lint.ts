import {
  codecOf,
  type Diagnostic,
  isPlayable,
  type LaneChart,
  laneCharts,
  type Song,
} from "@rhythmkit/chart";
import { assetOf, Diagnostics, describeValue } from "@rhythmkit/chart/format";
import type { SimfileFormat } from "../document.ts";
import { lanesOf, usualStepsType } from "../steps-types.ts";
import { checkExtra } from "../writing/check-extra.ts";
import { statedDifficulty } from "../writing/identity.ts";
import { chartExtra, noteExtra } from "../writing/remembered.ts";

export const PLAYABLE_AUDIO = ["vorbis", "mp3", "wav"] as const;

/** What StepMania refuses in a song, or plays otherwise than it is meant. */
export function lintSimfile(song: Song, format: SimfileFormat): Diagnostic[] {
  const problems = new Diagnostics();
  const charts = laneCharts(song).filter(isPlayable);
  checkExtra(song, charts);
  for (const name of new Set([song.audio, ...charts.map(({ audio }) => audio)])) {
    const bytes = name === undefined ? undefined : assetOf(song, name);
    const codec = bytes && codecOf(bytes);
    if (!codec || PLAYABLE_AUDIO.some((playable) => playable === codec)) continue;
    const message = "StepMania plays only Ogg Vorbis, MP3 and WAV audio";
    problems.add("unplayable-audio", message, describeValue(name));
  }

  const slots = new Set<string>();
  for (const chart of charts) {
    const where = `chart ${describeValue(chart.name)}`;
    const stepsType = chartExtra(chart).stepsType ?? usualStepsType(chart.lanes);
    if (stepsType === undefined || lanesOf(stepsType) !== chart.lanes) {
      const named = chartExtra(chart).stepsType;
      const kind = named === undefined ? `with ${chart.lanes} lanes` : describeValue(named);
      problems.add("unknown-steps-type", `StepMania has no steps type ${kind}`, where);
    }
    const difficulty = statedDifficulty(chart);
    const slot = `${stepsType} ${difficulty}`;
    if (difficulty && difficulty !== "Edit" && slots.has(slot)) {
      const message = "Two charts have one steps type and difficulty, so one is listed as an edit";
      problems.add("duplicate-difficulty", message, where);
    }
    slots.add(slot);
    const message = "StepMania drops or garbles notes in StepF2's notation";
    problems.add("stepf2-notes", message, where, countStepF2Notes(chart));
  }
  if (format === "sm") lintSm(charts, problems);
  return problems.list();
}

function countStepF2Notes({ notes }: LaneChart): number {
  return notes.map(noteExtra).filter(({ look, isFake, coopPlayer }) => look ?? isFake ?? coopPlayer)
    .length;
}

function lintSm(charts: LaneChart[], problems: Diagnostics): void {
  for (const { name, audio, timing } of charts) {
    const where = `chart ${describeValue(name)}`;
    if (audio)
      problems.add("chart-audio-ignored", "All charts of an .sm play one audio file", where);
    const changes = [...(timing?.scrolls ?? []), ...(timing?.speeds ?? [])];
    if (changes.some(({ ratio }) => ratio !== 1)) {
      problems.add("scrolling-ignored", "An .sm has no scroll or speed changes", where);
    }
  }
}
