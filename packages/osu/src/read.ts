import {
  type Bytes,
  type Chart,
  ChartError,
  createSong,
  endTime,
  type ReadOptions,
  type ReadResult,
  type Song,
  sortByTime,
} from "@rhythmkit/chart";
import {
  checkLimit,
  clamp,
  Diagnostics,
  fileStem,
  mainTempo,
  resolveLimits,
} from "@rhythmkit/chart/format";
import { lateBy, MOST_KEYS } from "./document.ts";
import { type ChartExtra, EXTRA_KEY } from "./extra.ts";
import { countPoints, parseObject } from "./objects.ts";
import { parsePlaced } from "./parse.ts";
import { type Reading, readEvents, readLines, readTimingLines } from "./read-lines.ts";
import { toGridNote, toLaneNote } from "./read-notes.ts";
import { isPairSection, MODELLED, readSettings } from "./settings.ts";
import { timingOf } from "./timing.ts";
import { TimingLines } from "./timing-lines.ts";
import { toFileName, toNumber } from "./values.ts";

const MANIA = 3;
const OTHER_MODES = new Map([
  [1, "osu!taiko"],
  [2, "osu!catch"],
]);
const READ_SECTIONS = ["Events", "TimingPoints", "HitObjects"];

/**
 * Reads one difficulty: osu!mania as lanes, and osu!standard on the grid. A line that the game
 * would skip is a warning.
 * @throws ChartError for taiko, catch or other text, or for a file past a limit.
 */
export function readOsu(input: Bytes | string, options: ReadOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const { text, document } = parsePlaced(input, options, warnings);
  const settings = readSettings(document);
  const reading = { text, document, settings, limits: resolveLimits(options.limits), warnings };
  const mode = toNumber(settings.General.get("Mode")) || 0;
  if (mode !== 0 && mode !== MANIA) throw wrongMode(mode);

  const song = readHeader(reading, options.fileName ?? "");
  const extra = keptParts(reading, mode === MANIA);
  const samples = readEvents(reading, song, extra);
  const lines = new TimingLines(readTimingLines(reading, extra));
  const chart = readChart(reading, lines, mode === MANIA);
  const { tempos, scrolls } = lines.toPoints();
  if (tempos.length === 0)
    warnings.add("missing-bpm", "The file has no tempo, so it was taken as 120 BPM");
  chart.timing = timingOf({ tempos, scrolls }, chart);
  if (samples.length > 0) chart.samples = samples;
  song.bpm = mainTempo(tempos, endTime(chart.notes));
  song.charts = [{ ...chart, extra: { [EXTRA_KEY]: extra } }];
  song.source = mode === MANIA ? { format: "osu", ruleset: "osu-mania" } : { format: "osu" };
  return { song, warnings: warnings.list() };
}

/** The name of a mode that has no place in the model. */
export const otherMode = (mode: number) => OTHER_MODES.get(mode);

function wrongMode(mode: number): ChartError {
  const got = otherMode(mode) ?? `the unknown mode ${mode}`;
  return new ChartError(
    "wrong-format",
    `Expected an osu!mania or osu!standard map, got ${got}`,
    "[General] Mode",
  );
}

function readHeader(
  { settings: { General, Metadata }, document }: Reading,
  fileName: string,
): Song {
  const song = createSong();
  for (const [field, key] of [
    ["title", "Title"],
    ["artist", "Artist"],
  ] as const) {
    const [romanised, native] = [Metadata.get(key), Metadata.get(`${key}Unicode`)];
    song[field] = romanised || native || "";
    if (romanised && native && romanised !== native)
      song.spellings = { ...song.spellings, [field]: { native, romanised } };
  }
  song.title ||= fileStem(fileName);
  song.id = song.title;
  const audio = toFileName(General.get("AudioFilename"));
  if (audio && audio !== "virtual") song.audio = audio;
  const preview = toNumber(General.get("PreviewTime"));
  if (preview >= 0) song.previewStart = (preview + lateBy(document.version)) / 1000;
  return song;
}

function keptParts(
  { document: { version, sections }, settings }: Reading,
  isMania: boolean,
): ChartExtra {
  const isKept = ([key]: [string, string]) =>
    !MODELLED.has(key) && !(isMania && key === "CircleSize");
  const pairs = Object.entries(settings).map(([name, all]) => [
    name,
    Object.fromEntries([...all].filter(isKept)),
  ]);
  const unread = sections.filter(
    ({ name }) => !isPairSection(name) && !READ_SECTIONS.includes(name),
  );
  return {
    version,
    settings: Object.fromEntries(pairs),
    sections: unread.map(({ name, lines }) => ({ name, lines })),
  };
}

function readChart(reading: Reading, timing: TimingLines, isMania: boolean): Chart {
  const {
    settings: { Metadata, Difficulty },
    document,
    limits,
    warnings,
  } = reading;
  const setting = (key: string, usual: number, least: number, most: number) => {
    const value = toNumber(Difficulty.get(key));
    return Number.isNaN(value) ? usual : clamp(value, least, most);
  };
  const creator = Metadata.get("Creator");
  const about = {
    name: Metadata.get("Version") ?? "",
    authors: creator ? [creator] : [],
    overallDifficulty: setting("OverallDifficulty", 5, 0, 10),
  };
  const lanes = Math.round(setting("CircleSize", 5, 1, MOST_KEYS));
  if (isMania) checkLimit("lanes", lanes, limits, "[Difficulty] CircleSize");
  const chart: Chart = isMania
    ? { field: "lanes", ...about, lanes, notes: [] }
    : { field: "grid", ...about, notes: [] };
  const sliderMultiplier = setting("SliderMultiplier", 1.4, 0.4, 3.6);
  const context = { timing, sliderMultiplier, samples: new Map() };

  let curvePoints = 0;
  readLines(reading, "HitObjects", (line) => {
    const object = parseObject(line, document.version);
    if (!object) return false;
    if (object.slider) {
      curvePoints += countPoints(object.slider.curve);
      checkLimit("fields", curvePoints, limits, "the curves of [HitObjects]");
    }
    if (chart.field === "lanes") {
      chart.notes.push(toLaneNote(object, lanes, context));
      if (object.kind === "spinner")
        warnings.add(
          "spinner-as-hold",
          "A spinner, whose column the game picks at random, became a hold in the middle",
        );
    } else {
      chart.notes.push(toGridNote(object, context));
      if (object.kind !== "circle")
        warnings.add(
          "slider-as-hold",
          "Sliders and spinners became holds that stay where they start",
        );
    }
    return true;
  });
  sortByTime<{ time: number }>(chart.notes);
  checkLimit("seconds", chart.notes[0]?.time ?? 0, limits, "the start of [HitObjects]");
  checkLimit("seconds", endTime(chart.notes), limits, "the end of [HitObjects]");
  return chart;
}
