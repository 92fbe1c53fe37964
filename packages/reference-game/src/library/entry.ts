import {
  type Chart,
  type Diagnostic,
  endTime,
  type Field,
  isPlayable,
  type Song,
} from "@rhythmkit/chart";
import { chartStats, toGrid } from "@rhythmkit/convert";
import { nativeRuleset, playHash } from "@rhythmkit/judge-core";
import { mainTempo } from "@rhythmkit/player";
import { taughtModifiers } from "../play/hints.ts";

/** What the menu shows of a song, so that a large library opens without loading any notes. */
export interface Entry {
  /** Made of what the song is and not where it came from, so a second import replaces the first. */
  key: string;
  title: string;
  subtitle?: string;
  artist: string;
  bpm: number;
  hue?: number;
  cover?: Blob;
  /** Bundled songs have none. */
  format?: string;
  hasAudio: boolean;
  charts: ChartEntry[];
  warnings: Diagnostic[];
  /** Modifiers that are ticked when the song is chosen. */
  suggested?: string[];
}

export interface ChartEntry {
  name: string;
  authors: string[];
  level?: number;
  field: Field;
  lanes?: number;
  /** The rules that it is first offered under. */
  ruleset: string;
  /** For a cabinet's lamps, and not offered for play. */
  lights?: boolean;
  /** The tempo at which this chart is seen to move. */
  bpm: number;
  notes: number;
  length: number;
  peakNps: number;
  hasClicks: boolean;
  /** The `playHash` on each field that the chart can be played on. */
  hashes: { grid: string; lanes?: string };
}

export function describeSong(song: Song, warnings: Diagnostic[] = []): Entry {
  const { title, subtitle, artist, bpm, hue } = song;
  const format = song.source?.format || undefined;
  const charts = song.charts.map((chart) => describeChart(song, chart));
  const identities = charts.map(({ name, hashes }) => [name, hashes.lanes ?? hashes.grid]);
  const cover = song.assets.get(song.cover ?? "");
  return {
    key: JSON.stringify([title, artist, format, identities]),
    title: title || "Untitled",
    subtitle,
    artist,
    bpm,
    hue,
    cover: cover && toBlob(cover),
    format,
    hasAudio: [song, ...song.charts].some(({ audio = "" }) => song.assets.has(audio)),
    charts,
    warnings,
    suggested: taughtModifiers(song),
  };
}

function describeChart(song: Song, chart: Chart): ChartEntry {
  const { name, authors, level, field } = chart;
  const { notes, peakNps } = chartStats(chart);
  return {
    name,
    authors,
    level,
    field,
    lanes: chart.field === "lanes" ? chart.lanes : undefined,
    // Every grid starts under Open Rhythm, whose rules have the modifiers.
    ruleset: field === "grid" ? "open-rhythm" : nativeRuleset(song, chart),
    lights: !isPlayable(chart),
    bpm: mainTempo(song, chart),
    notes,
    length: endTime(chart.notes),
    peakNps,
    hasClicks: chart.field === "grid" && chart.notes.some(({ click }) => click),
    hashes: {
      grid: playHash(song, toGrid(chart).chart),
      lanes: field === "lanes" ? playHash(song, chart) : undefined,
    },
  };
}

export const toBlob = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);
