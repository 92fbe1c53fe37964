import { type Chart, isPlayable, type Song } from "@rhythmkit/chart";
import { chartStats, rateChart } from "@rhythmkit/charting";
import type { Found } from "@rhythmkit/convert";
import { chartHash } from "@rhythmkit/judge-core";
import { checkHashable, repeatable } from "../repeated-text.ts";

export type SongInfo = ReturnType<typeof describeSong>;
export type ChartInfo = ReturnType<typeof describeChart>;

/** A chart with what is needed of its song, for a list that mixes songs. */
export type Row = ChartInfo & Pick<SongInfo, "path" | "format" | "title" | "artist" | "bpm">;

/** Lights charts are left out: nobody plays them. */
export function describeSong({ song, path, format, warnings }: Found) {
  checkHashable(song);
  const { id, title, artist, bpm } = song;
  const charts = song.charts.filter(isPlayable).map((chart) => describeChart(song, chart));
  return { path, format, id, title, artist, bpm, charts, warnings };
}

function describeChart(song: Song, chart: Chart) {
  const { name, authors, level, field } = chart;
  const lanes = chart.field === "lanes" ? chart.lanes : undefined;
  const figures = { rating: rateChart(chart), ...chartStats(chart) };
  return { name, authors, level, field, lanes, ...figures, hash: chartHash(song, chart) };
}

export function rowsOf({ path, format, title, artist, bpm, charts }: SongInfo): Row[] {
  const song = { path, format, title: repeatable(title), artist: repeatable(artist), bpm };
  return charts.map((chart) => ({ ...song, ...chart }));
}
