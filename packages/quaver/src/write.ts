import {
  type LaneChart,
  type LaneNote,
  type Song,
  type Sound,
  sortByTime,
  soundFiles,
  type WriteOptions,
  type WrittenFile,
} from "@rhythmkit/chart";
import {
  clamp,
  type EditMapping,
  editMapping,
  type Feature,
  Losses,
  oneChartToWrite,
  plainNotes,
  reportUnsupported,
  romanised,
  unexpected,
  unknownEntries,
  wholeMs,
} from "@rhythmkit/chart/format";
import { isMapping, MOST_KEYS, type QuaDocument } from "./document.ts";
import { chartExtra, EXTRA_KEY, moveKeys, noteExtra } from "./extra.ts";
import { fileNameOf, MODELLED } from "./read.ts";
import { serializeQua } from "./serialize.ts";
import { writeTiming } from "./write-timing.ts";

export const HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "preview",
  "audio",
  "background",
  "chart-name",
  "chart-audio",
  "authors",
  "tempo-changes",
  "meters",
  "scrolling",
  "keysounds",
  "samples",
];

/** The notes that the game has a place for. It refuses a map that has none. */
export const isWritten = ({ kind }: LaneNote) => kind !== "fake";

/**
 * Writes one lane chart. Eleven lanes are ten keys and a scratch key.
 * @throws ChartError for a grid chart, one without notes or with more lanes, or a song past a limit.
 */
export function writeQua(song: Song, options: WriteOptions = {}): WrittenFile {
  const losses = new Losses();
  const chart = oneChartToWrite(song, "lanes", options, losses);
  if (chart.lanes > MOST_KEYS + 1)
    throw unexpected(`at most ${MOST_KEYS + 1} lanes; use toLanes`, chart.lanes, "lanes");
  if (!chart.notes.some(isWritten))
    throw unexpected("a note, since Quaver refuses a map without any", undefined, "notes");
  const extra = chartExtra(chart);
  const mapping = editMapping(chart);
  const { TimingGroups, BannerFile, ...kept } = moveKeys(
    (unknownEntries(extra.keys ?? {}, MODELLED) ?? {}) as QuaDocument,
    mapping,
  );
  const banner = song.attachments?.find((name) => name === fileNameOf(BannerFile));
  const unheld = { ...song, attachments: song.attachments?.filter((name) => name !== banner) };
  reportUnsupported(
    unheld,
    [chart],
    { label: "Quaver", extraKey: EXTRA_KEY, holds: HOLDS },
    losses,
  );

  const hasScratch =
    chart.lanes > MOST_KEYS || (chart.lanes > 1 && chart.scratchLane === chart.lanes - 1);
  const preview =
    extra.own?.previewStart === undefined
      ? song.previewStart
      : extra.own.previewStart / mapping.rate;
  const document: QuaDocument = {
    QuaVersion: chart.notes.some(({ kind }) => kind === "mine") ? 1 : undefined,
    AudioFile: chart.audio || song.audio || "virtual",
    SongPreviewTime: wholeMs(preview ?? 0) || undefined,
    BackgroundFile: extra.own?.background ?? song.background,
    BannerFile: banner,
    MapId: -1,
    MapSetId: -1,
    Mode: `Keys${chart.lanes - Number(hasScratch)}`,
    Title: romanised(song, "title"),
    Artist: romanised(song, "artist"),
    Creator: chart.authors.join(", "),
    DifficultyName: chart.name,
    HasScratchKey: hasScratch || undefined,
    ...kept,
    ...writeTiming(chart, song.bpm, extra.timing, mapping),
    ...writeObjects(chart, mapping, losses),
    TimingGroups:
      isMapping(TimingGroups) && Object.keys(TimingGroups).length > 0 ? TimingGroups : undefined,
  };
  return { bytes: serializeQua(document), losses: losses.list() };
}

function writeObjects(chart: LaneChart, mapping: EditMapping, losses: Losses): QuaDocument {
  const files = [...soundFiles(chart)].sort();
  const numbers = new Map(files.map((file, index) => [file, index + 1]));
  // The game takes a volume of 0 for a missing one.
  const writeSound = ({ file, volume = 1 }: Sound) => ({
    Sample: numbers.get(file),
    Volume: clamp(Math.round(volume * 100), 1, 100),
  });
  const notes = sortByTime(plainNotes(chart.notes, { name: "Quaver", hasMines: true }, losses));
  return {
    CustomAudioSamples: files.map((Path) => ({ Path })),
    SoundEffects: (chart.samples ?? []).map((sample) => ({
      StartTime: wholeMs(sample.time),
      ...writeSound(sample),
    })),
    HitObjects: notes.map((note) => {
      const { keys, mineLength = 0 } = noteExtra(note);
      const isMine = note.kind === "mine";
      const start = wholeMs(note.time);
      const end = wholeMs(note.time + (isMine ? mineLength / 1000 / mapping.rate : note.duration));
      if (end > start && end <= 0)
        losses.add("shape-dropped", "Quaver has no hold that ends before the audio starts");
      const own = {
        StartTime: start,
        Lane: note.lane + 1,
        EndTime: end > Math.max(start, 0) ? end : undefined,
        Type: isMine ? "Mine" : undefined,
        KeySounds: (note.sounds ?? []).map(writeSound),
      };
      return keys ? { ...keys, ...own } : own;
    }),
  };
}
