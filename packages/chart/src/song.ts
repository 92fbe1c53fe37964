import { checkSong } from "./format/checks.ts";
import type { Chart, GridChart, LaneChart, Song, Spellings } from "./model.ts";

/** The tempo of a song that states none and has too few notes to estimate one. */
export const DEFAULT_BPM = 120;

/** Makes a song, with empty values for what is left out. */
export function createSong(fields: Partial<Song> = {}): Song {
  return {
    id: "",
    title: "",
    artist: "",
    bpm: DEFAULT_BPM,
    assets: new Map(),
    charts: [],
    events: [],
    hints: [],
    ...fields,
  };
}

/** Sorts in place by time, keeping ties in order. Sorted input costs one pass. */
export function sortByTime<Item extends { time: number }>(items: Item[]): Item[] {
  let previous = -Infinity;
  for (const { time } of items) {
    if (time < previous) return items.sort((a, b) => a.time - b.time);
    previous = time;
  }
  return items;
}

/** When the last of the notes ends, or 0 when there are none. */
export function endTime(notes: readonly { time: number; duration: number }[]): number {
  return notes.reduce((end, note) => Math.max(end, note.time + note.duration), 0);
}

/** Every file that a song names, each once, but for its `characterFiles`, which no format writes. */
export function namedFiles(song: Song): string[] {
  const names = new Set([song.audio, ...(song.vocals ?? []), song.cover, song.video]);
  for (const chart of song.charts) {
    names.add(chart.audio);
    if (chart.field === "grid") for (const note of chart.notes) names.add(note.texture);
  }
  for (const event of song.events) if ("file" in event) names.add(event.file);
  for (const name of song.attachments ?? []) names.add(name);
  names.add(song.background);
  for (const chart of song.charts) for (const name of soundFiles(chart)) names.add(name);
  return [...names].filter((name): name is string => Boolean(name));
}

/** The files of a chart's keysounds and samples. */
export function soundFiles(chart: Chart): Set<string> {
  const files = new Set(chart.samples?.map(({ file }) => file));
  for (const { sounds } of chart.notes) {
    if (sounds) for (const { file } of sounds) files.add(file);
  }
  return files;
}

/** A song's lane charts, with their narrow type. */
export function laneCharts(song: Song): LaneChart[] {
  checkSong(song);
  return song.charts.filter((chart) => chart.field === "lanes");
}

/** A song's grid charts, with their narrow type. */
export function gridCharts(song: Song): GridChart[] {
  checkSong(song);
  return song.charts.filter((chart) => chart.field === "grid");
}

/** Whether a chart is for people to play, and not for a cabinet's lamps. */
export function isPlayable(chart: Chart): boolean {
  return chart.field === "grid" || !chart.lights;
}

/** A name in both scripts, unless the song has been renamed since they were given. */
export function spellingsOf(
  song: Song,
  field: "title" | "subtitle" | "artist",
): Spellings | undefined {
  const spellings = song.spellings?.[field];
  const name = song[field] ?? "";
  return spellings?.native === name || spellings?.romanised === name ? spellings : undefined;
}
