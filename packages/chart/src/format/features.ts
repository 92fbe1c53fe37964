import type { Diagnostics } from "../diagnostics.ts";
import { unexpected } from "../error.ts";
import type { Chart, Extra, GridNote, LaneNote, Song, Timing } from "../model.ts";

import { soundFiles, spellingsOf } from "../song.ts";
import { isJsonObject } from "./json.ts";

const SPELLED = ["title", "subtitle", "artist"] as const;

type Counter = (song: Song, charts: readonly Chart[]) => number;

const inSong =
  (count: (song: Song) => number | boolean | undefined): Counter =>
  (song) =>
    Number(count(song) ?? 0);

const inCharts =
  (count: (chart: Chart) => number | boolean | undefined): Counter =>
  (_, charts) =>
    charts.reduce((total, chart) => total + Number(count(chart) ?? 0), 0);

const inTiming = (count: (timing: Timing) => number) =>
  inCharts(({ timing }) => timing && count(timing));

const inGridNotes = (has: (note: GridNote) => unknown) =>
  inCharts((chart) => chart.field === "grid" && chart.notes.filter(has).length);

const inLaneNotes = (has: (note: LaneNote) => unknown) =>
  inCharts((chart) => chart.field === "lanes" && chart.notes.filter(has).length);

/**
 * Everything in the model that some format has no place for, with its name and how to count it.
 * A function, so that bundlers can leave it out of a program that only reads.
 */
const listFeatures = () =>
  ({
    title: ["a title", inSong((song) => song.title !== "")],
    subtitle: ["a subtitle", inSong((song) => Boolean(song.subtitle))],
    artist: ["an artist", inSong((song) => song.artist !== "")],
    preview: ["a preview start", inSong((song) => Boolean(song.previewStart))],
    length: ["the song's stated length", inSong((song) => Boolean(song.length))],
    hue: ["a background hue", inSong((song) => song.hue !== undefined)],
    audio: ["audio", inSong((song) => Boolean(song.audio))],
    vocals: ["vocal tracks", inSong((song) => song.vocals?.length)],
    cover: ["a cover", inSong((song) => Boolean(song.cover))],
    video: ["a video", inSong((song) => Boolean(song.video))],
    attachments: ["banners, keysounds and other files", inSong((song) => song.attachments?.length)],
    events: ["storyboard events", inSong((song) => song.events.length)],
    hints: ["hints", inSong((song) => song.hints.length)],
    "chart-name": ["a chart's name", inCharts((chart) => chart.name !== "")],
    "chart-audio": ["a chart's own audio", inCharts((chart) => Boolean(chart.audio))],
    authors: ["a chart's authors", inCharts((chart) => chart.authors.length > 0)],
    level: ["a chart's level", inCharts((chart) => chart.level !== undefined)],
    "tempo-changes": [
      "tempo changes (notes keep their times)",
      inTiming((t) => t.tempos.length - 1),
    ],
    pauses: [
      "stops, delays and warps (notes keep their times)",
      inTiming((t) => t.stops.length + t.delays.length + t.warps.length),
    ],
    meters: [
      "time signatures",
      inTiming((t) => t.meters.filter((m) => m.numerator !== 4 || m.denominator !== 4).length),
    ],
    scrolling: [
      "scroll and speed changes",
      inTiming((t) => [...t.scrolls, ...t.speeds].filter(({ ratio }) => ratio !== 1).length),
    ],
    opponent: [
      "the opponent's notes",
      inCharts((chart) => chart.field === "lanes" && chart.opponent?.length),
    ],
    "grid-holds": ["holds (they become plain notes)", inGridNotes((note) => note.duration > 0)],
    sizes: ["note sizes", inGridNotes((note) => note.size !== 1)],
    clicks: ["click notes (they become plain notes)", inGridNotes((note) => note.click)],
    textures: ["note textures", inGridNotes((note) => note.texture)],
    flicks: ["flicks (the notes stay)", inLaneNotes((note) => note.flick)],
    slides: ["slides (they become holds)", inLaneNotes((note) => note.path?.length)],
    background: ["a background", inSong((song) => Boolean(song.background))],
    spellings: [
      "names in a second script",
      inSong((song) => SPELLED.filter((field) => spellingsOf(song, field)).length),
    ],
    keysounds: [
      "the notes' own sounds",
      inCharts(({ notes }) => notes.filter(({ sounds }) => sounds?.length).length),
    ],
    samples: ["timed sounds", inCharts((chart) => chart.samples?.length)],
    "overall-difficulty": [
      "a chart's overall difficulty",
      inCharts((chart) => chart.overallDifficulty !== undefined),
    ],
    characters: ["characters", inSong((song) => song.characters !== undefined)],
  }) satisfies Record<string, [string, Counter]>;

/** A part of the model that a format may lack. Its loss has the code `<feature>-dropped`. */
export type Feature = keyof ReturnType<typeof listFeatures>;

/** What each feature is called in a message, such as "a subtitle". */
export function featureNames(): Record<Feature, string> {
  const names = Object.entries(listFeatures()).map(([feature, [name]]) => [feature, name]);
  return Object.fromEntries(names);
}

/** What a format can hold. */
export interface FormatSupport {
  /** The name used in messages, such as ".sspm". */
  label: string;
  /** The format's key in `extra`. */
  extraKey: string;
  holds: readonly Feature[];
}

/**
 * Reports everything in the song and the written charts that the format does not list as held, so
 * that a field new to the model is a loss in every format until that format writes it.
 */
export function reportUnsupported(
  song: Song,
  charts: readonly Chart[],
  { label, extraKey, holds }: FormatSupport,
  losses: Diagnostics,
): void {
  const rest = { ...song, attachments: otherAttachments(song, holds) };
  for (const [feature, [name, count]] of Object.entries(listFeatures())) {
    if (holds.includes(feature as Feature)) continue;
    losses.add(
      `${feature}-dropped`,
      `${label} has no place for ${name}`,
      undefined,
      count(rest, charts),
    );
  }

  const reportForeign = ({ extra }: { extra?: Extra }) => {
    if (extra && !isJsonObject(extra)) throw unexpected("an object", extra, "extra");
    for (const key in extra) {
      if (key === extraKey || isOnlyAsRead(extra[key])) continue;
      losses.add("extra-dropped", `${label} has no place for details particular to ${key}`);
    }
  };
  reportForeign(song);
  for (const chart of charts) {
    reportForeign(chart);
    chart.notes.forEach(reportForeign);
  }
}

/** An attachment that is also the background or a sound is not lost where those are held. */
function otherAttachments(song: Song, holds: readonly Feature[]): string[] | undefined {
  const holdsSounds = holds.includes("keysounds") && holds.includes("samples");
  const held = new Set(holdsSounds ? song.charts.flatMap((chart) => [...soundFiles(chart)]) : []);
  if (song.background && holds.includes("background")) held.add(song.background);
  return song.attachments?.filter((name) => !held.has(name));
}

/** What a reader notes under `asRead` describes the source file, and is no part of the song. */
function isOnlyAsRead(own: unknown): boolean {
  return isJsonObject(own) && Object.keys(own).join() === "asRead";
}
