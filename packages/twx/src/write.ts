import {
  DEFAULT_BPM,
  type LaneChart,
  type Song,
  type WriteOptions,
  type WrittenFile,
} from "@rhythmkit/chart";
import {
  checkText,
  type Diagnostics,
  type Feature,
  Losses,
  oneChartToWrite,
  reportUnsupported,
  unknownEntries,
} from "@rhythmkit/chart/format";
import { DOCUMENT_KEYS, METADATA_KEYS } from "./document.ts";
import { chartExtra, EXTRA_KEY } from "./extra.ts";
import { isLevelName, lanesInGame, levelOf } from "./names.ts";
import { serializeTwx } from "./serialize.ts";
import { estimateBpm, writeGrid } from "./timing.ts";
import { writeNotes } from "./write-notes.ts";

/** The title is in the file's name, and the audio is whichever sound file is in its folder. */
export const HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "audio",
  "authors",
  "level",
  "tempo-changes",
  "meters",
  "flicks",
  "slides",
];

const LARGEST_DENSITY = 2 ** 31 - 1;

/**
 * Writes one lane chart as a version 2 beatmap. Save it under `twxFileName`, which carries the
 * title and the lane count.
 * @throws ChartError for a grid chart, or for one of more than 6 lanes.
 */
export function writeTwx(song: Song, options: WriteOptions = {}): WrittenFile {
  const losses = new Losses();
  const chart = oneChartToWrite(song, "lanes", options, losses);
  checkText(chart.name, "name of the chart");
  const lanes = lanesInGame(chart);
  if (lanes !== chart.lanes) {
    losses.add("lanes-added", `The game has no ${chart.lanes}-lane mode, and will show ${lanes}`);
  }
  const holds = isLevelName(chart.name) ? [...HOLDS, "chart-name" as const] : HOLDS;
  reportUnsupported(song, [chart], { label: "TWx", extraKey: EXTRA_KEY, holds }, losses);

  const notes = writeNotes(chart, losses);
  const editorTiming = chart.timing && writeGrid(chart.timing, notes);
  if (chart.timing && !editorTiming) {
    const message =
      "The TWx editor needs whole-number tempos that change on a bar line, and notes on 192nds of a bar, so the timing was left out (notes keep their times)";
    losses.add("timing-dropped", message);
  }
  if (!chart.timing && song.bpm !== DEFAULT_BPM && song.bpm !== estimateBpm(chart.notes)) {
    losses.add(
      "bpm-dropped",
      "TWx has no place for a BPM without a timing (notes keep their times)",
    );
  }

  const extra = chartExtra(chart);
  const metadata = {
    level: levelOf(chart.name),
    artist: song.artist,
    mapper: chart.authors.join(", "),
    density: densityOf(chart, losses),
    ...editorTiming,
    ...unknownEntries(extra.metadata ?? {}, METADATA_KEYS),
  };
  const unknown = unknownEntries(extra.unknown ?? {}, DOCUMENT_KEYS);
  return {
    bytes: serializeTwx({ version: 2, metadata, ...unknown, notes }),
    losses: losses.list(),
  };
}

/** The game needs an integer. 0 stands for a chart without a rating. */
function densityOf({ level = 0 }: LaneChart, losses: Diagnostics): number {
  const density = Math.abs(level) <= LARGEST_DENSITY ? Math.round(level) : 0;
  if (density !== level) losses.add("level-rounded", `The level ${level} became ${density}`);
  return density;
}
