import {
  ChartError,
  createTimeline,
  createTiming,
  endTime,
  type LaneChart,
  type Limits,
  lastIndexAtMost,
  type Song,
  type Timing,
  type WriteOptions,
  type WrittenFile,
} from "@rhythmkit/chart";
import {
  checkLimit,
  type Diagnostics,
  type Feature,
  type JsonObject,
  Losses,
  oneChartToWrite,
  reportUnsupported,
  resolveLimits,
  unexpected,
  unknownEntries,
} from "@rhythmkit/chart/format";
import {
  CHARTER_SEPARATOR,
  FASTEST_BPM,
  type FnfSection,
  KADE_TEMPO_EVENT,
  LANES,
  SLOWEST_BPM,
  STEPS_IN_BEAT,
} from "./document.ts";
import {
  DEFAULT_HEADER,
  EXTRA_KEY,
  KADE_NAME_KEYS,
  ownExtra,
  SECTION_KEYS,
  SONG_KEYS,
} from "./extra.ts";
import { planSections, type SectionPlan } from "./plan-sections.ts";
import { serializeFnf } from "./serialize.ts";
import { writeEvents } from "./write-events.ts";
import { toEntry, writeSide } from "./write-notes.ts";

/** Audio and the chart's name are never in the file: they are the names of files. */
export const HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "audio",
  "vocals",
  "chart-name",
  "authors",
  "tempo-changes",
  "meters",
  "opponent",
];

/**
 * Writes one chart of up to four lanes in the shape that the original game, Kade Engine, Psych
 * Engine and the pygame engine all load. `fnfChartFileName` gives the file its name.
 * @throws ChartError for a grid chart, more than four lanes, or a time past the limit.
 */
export function writeFnf(song: Song, options: WriteOptions = {}): WrittenFile {
  const losses = new Losses();
  const chart = pickChart(song, options, losses);
  reportUnsupported(song, [chart], { label: "FNF", extraKey: EXTRA_KEY, holds: HOLDS }, losses);
  const { events = [], vSlice } = ownExtra(chart);
  if (vSlice) {
    const message =
      "A section chart has no place for the rest of V-Slice's metadata, such as its album";
    losses.add("metadata-dropped", message);
  }

  const limits = resolveLimits(options.limits);
  for (const { time } of events) checkLimit("seconds", time, limits, "extra.fnf.events");
  const timing = chart.timing ?? createTiming(song.bpm);
  checkTempos(song, timing, limits);
  const plans = planSections(timing, lastChange(chart, timing, limits, losses), losses);
  const stored = {
    song: song.title || song.id,
    ...(song.artist && { artist: song.artist }),
    ...(chart.authors.length > 0 && { charter: chart.authors.join(CHARTER_SEPARATOR) }),
    bpm: song.bpm,
    ...writeHeader(song, chart, plans),
    events: writeEvents(events, losses),
    notes: writeSections(chart, plans, song.bpm, losses),
  };
  const bytes = serializeFnf({ layout: "sections", song: stored, wrapper: {} });
  return { bytes, losses: losses.list() };
}

function pickChart(song: Song, options: WriteOptions, losses: Diagnostics): LaneChart {
  const chart = oneChartToWrite(song, "lanes", options, losses);
  if (chart.lanes > LANES) {
    const message = `Expected at most 4 lanes, got ${chart.lanes}; fold them with toLanes from @rhythmkit/convert`;
    throw new ChartError("invalid-value", message);
  }
  if (chart.lanes < LANES) losses.add("lanes-added", "The chart was widened to FNF's 4 lanes");
  return chart;
}

function checkTempos(song: Song, timing: Timing, limits: Limits): void {
  checkLimit("seconds", timing.start, limits, "timing.start");
  if (song.bpm >= SLOWEST_BPM && song.bpm <= FASTEST_BPM) return;
  throw unexpected(`a tempo from ${SLOWEST_BPM} to ${FASTEST_BPM}`, song.bpm, "bpm");
}

/** The time of the last thing that needs a section. */
function lastChange(chart: LaneChart, timing: Timing, limits: Limits, losses: Diagnostics): number {
  const { timeAt } = createTimeline(timing);
  const times = [...timing.tempos, ...timing.meters]
    .map(({ beat }) => timeAt(beat))
    .concat((ownExtra(chart).sections ?? []).map(({ time }) => time));
  const within = times.filter((time) => time <= limits.seconds);
  const message = "Changes of tempo or section past the time limit were dropped";
  losses.add("late-changes-dropped", message, undefined, times.length - within.length);
  const notesEnd = Math.max(endTime(chart.notes), endTime(chart.opponent ?? []));
  // A change on a bar line needs the section that starts there, whatever the last bit says.
  return within.reduce((last, time) => Math.max(last, time), notesEnd) + 0.0001;
}

function writeHeader(song: Song, chart: LaneChart, plans: SectionPlan[]): JsonObject {
  const { header: remembered = {}, titleWas = song.title } = ownExtra(chart);
  const stale = titleWas === song.title ? SONG_KEYS : new Set([...SONG_KEYS, ...KADE_NAME_KEYS]);
  const header = { ...DEFAULT_HEADER, ...unknownEntries(remembered, stale) };
  // Once a song names its audio, it also knows whether there are voices.
  if (song.audio || song.vocals) header.needsVoices = Boolean(song.vocals?.length);
  if (Array.isArray(header.eventObjects)) {
    header.eventObjects = kadeTempos(plans).concat(header.eventObjects);
  }
  return header;
}

/** Given a list of its own events, Kade Engine looks for the tempo there. */
function kadeTempos(plans: SectionPlan[]): unknown[] {
  let steps = 0;
  return plans.flatMap((plan, index) => {
    const position = steps / STEPS_IN_BEAT;
    steps += plan.steps;
    if (plan.bpm === plans[index - 1]?.bpm) return [];
    return [{ name: `Tempo ${index}`, type: KADE_TEMPO_EVENT, position, value: plan.bpm }];
  });
}

function writeSections(
  chart: LaneChart,
  plans: SectionPlan[],
  songBpm: number,
  losses: Diagnostics,
): FnfSection[] {
  const { sections: settings = [] } = ownExtra(chart);
  const sections = plans.map(({ start, end, steps, bpm }, index) => {
    const { keys = {} } =
      settings[lastIndexAtMost(settings, (start + end) / 2, (s) => s.time)] ?? {};
    return {
      sectionNotes: [] as unknown[][],
      ...unknownEntries(keys, SECTION_KEYS),
      mustHitSection: keys.mustHitSection !== false,
      lengthInSteps: steps,
      sectionBeats: steps / STEPS_IN_BEAT,
      changeBPM: bpm !== (plans[index - 1]?.bpm ?? songBpm),
      bpm,
    };
  });

  for (const side of ["notes", "opponent"] as const) {
    for (const note of writeSide(chart[side] ?? [], losses)) {
      const index = lastIndexAtMost(plans, note.ms / 1000 + 0.0001, ({ start }) => start);
      const section = sections[Math.max(index, 0)] as (typeof sections)[number];
      section.sectionNotes.push(toEntry(note, section.mustHitSection === (side === "notes")));
    }
  }
  return sections;
}
