import { type Diagnostic, type Loss, type Severity, soundFiles } from "@rhythmkit/chart";
import { groupBy } from "@rhythmkit/chart/format";
import type { Found } from "./scan/types.ts";

/** What there is to say about one converted song. It is plain data. */
export interface SongReport {
  title: string;
  losses: Loss[];
  warnings: Diagnostic[];
  mended: Diagnostic[];
}

/** One kind of diagnostic, over all the songs that have it. Its message and place are the first's. */
export interface ReportLine extends Diagnostic {
  count: number;
  titles: string[];
  /** Whether other songs have other messages under this code. */
  varies: boolean;
}

/** A part of a report, with its most widespread line first. */
export interface ReportSection {
  kind: Severity | "warning" | "mended";
  heading: string;
  lines: ReportLine[];
}

const HEADINGS: [ReportSection["kind"], string][] = [
  ["unplayable", "Will not work"],
  ["play", "Plays differently"],
  ["warning", "Noticed while reading"],
  ["mended", "Mended"],
  ["detail", "Details"],
];

/** A loss under each key leaves nothing for these to change in play, so they count as details. */
const OUTWEIGHS: Record<string, string[]> = {
  "grid-holds-dropped": ["holds-shortened", "holds-to-taps", "rolls-to-holds"],
  "moved-to-grid": ["pauses-dropped"],
};

const NO_AUDIO = { code: "no-audio", message: "No audio was found for the song", count: 1 };

/** Joins what reading and writing said of a song, so that nothing is said twice. */
export function reportOn(
  { song, warnings }: Pick<Found, "song" | "warnings">,
  { losses, mended }: Pick<SongReport, "losses" | "mended">,
): SongReport {
  const unsaid = warnings.filter(({ code }) => !losses.some((loss) => loss.code === code));
  const isSilent = song.audio
    ? song.assets.get(song.audio)?.length === 0
    : song.charts.some((chart) => !chart.audio && soundFiles(chart).size === 0);
  return { title: song.title, losses, warnings: isSilent ? [...unsaid, NO_AUDIO] : unsaid, mended };
}

/** Sums up a run: first what will not work, then what plays differently, and the details last. */
export function summarise(songs: readonly SongReport[]): ReportSection[] {
  const entries = songs.flatMap(({ title, losses, warnings, mended }) => [
    ...losses.map((each) => ({ ...each, title, ...weigh(each, losses) })),
    ...warnings.map((each) => ({
      ...each,
      title,
      kind: each.code === NO_AUDIO.code ? "unplayable" : "warning",
    })),
    ...mended.map((each) => ({ ...each, title, kind: "mended" })),
  ]);
  const byKind = groupBy(entries, ({ kind }) => kind);
  return HEADINGS.filter(([kind]) => byKind.has(kind)).map(([kind, heading]) => {
    const byCode = groupBy(byKind.get(kind) ?? [], ({ code }) => code);
    const lines = [...byCode.values()]
      .map(toLine)
      .sort((a, b) => b.titles.length - a.titles.length);
    return { kind, heading, lines };
  });
}

function weigh(
  { code, severity, message }: Loss,
  all: Loss[],
): { kind: Severity; message: string } {
  // A missing file is more than a detail only when it is the music.
  if (code === "missing-file" && severity !== "detail") {
    return { kind: "unplayable", message: "Audio that the song names is missing" };
  }
  const isOutweighed = all.some((other) => OUTWEIGHS[other.code]?.includes(code));
  return { kind: isOutweighed ? "detail" : severity, message };
}

type Entry = Diagnostic & { title: string };

function toLine(entries: [Entry, ...Entry[]]): ReportLine {
  const [{ code, message, where }] = entries;
  return {
    code,
    message,
    where,
    count: entries.reduce((sum, { count = 1 }) => sum + count, 0),
    titles: entries.map(({ title }) => title),
    varies: entries.some((entry) => entry.message !== message),
  };
}
