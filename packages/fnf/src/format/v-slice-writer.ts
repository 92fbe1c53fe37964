import { createTiming, type LaneChart, type Song, type Timing } from "@rhythmkit/chart";
import {
  chartsToWrite,
  encodeText,
  type Feature,
  groupBy,
  reportUnsupported,
  resolveLimits,
  type SongFolder,
  type SongWriter,
  type WriterOptions,
} from "@rhythmkit/chart/format";
import { CHARTER_SEPARATOR } from "../document.ts";
import { EXTRA_KEY } from "../extra.ts";
import { suffixOf } from "../files/names.ts";
import { checkTempos, HOLDS } from "../write.ts";
import { type WrittenChange, writeTimeChanges } from "../writing/time-changes.ts";
import { writeCast } from "../writing/v-slice-cast.ts";
import { writeVSliceEvents, writeVSliceNotes } from "../writing/v-slice-chart.ts";
import { type Difficulty, planDifficulties } from "./difficulties.ts";
import { FNF_V_SLICE } from "./format.ts";
import { outputCounter, prettyJson, SECTION_BYTES, vocalsBySide } from "./mods.ts";
import { type Listing, vSliceId, writeModFiles } from "./v-slice-mod.ts";

const V_SLICE_HOLDS: readonly Feature[] = [...HOLDS, "level", "chart-audio"];
const GENERATED_BY = "rhythmkit";
const SYNONYMS = new Map([["medium", "normal"]]);

/** A mod for the official game: the song's two files, its audio, and a level that lists it. */
export const fnfVSliceWriter: SongWriter<"fnf-v-slice"> = {
  format: FNF_V_SLICE,
  holds: V_SLICE_HOLDS,
  media: { audio: ["vorbis"], cover: [], video: [], vocals: 8 },
  needsCharts: true,
  namesChartsApart: true,
  levelFor: (rating) => Math.max(Math.round(rating), 1),
  destination: "Put the mod's folder in the game's mods folder, and look in Freeplay.",
  pack: { merged: true, keyOf: vSliceId, finish: writeModFiles },
  write: writeMod,
};

interface Entry extends Difficulty {
  chart: LaneChart;
  audio: string | undefined;
  timeChanges: WrittenChange[];
}

/** Difficulties that share their audio and tempo, and so their two files. */
interface Variation {
  /** Empty for the default one. */
  id: string;
  entries: [Entry, ...Entry[]];
  /** What follows `Inst-` in the name of its music. */
  instrumental: string;
}

function writeMod(song: Song, out: SongFolder, options: WriterOptions): void {
  const charts = chartsToWrite(song, "lanes", { limits: options.limits });
  reportUnsupported(
    song,
    charts,
    { label: "V-Slice", extraKey: EXTRA_KEY, holds: V_SLICE_HOLDS },
    out.losses,
  );
  const count = outputCounter(options.limits);
  const variations = planVariations(song, charts, out, options, count);
  const id = vSliceId(options.name);
  for (const variation of variations) {
    const vocals = writeAudio(song, variation, out, `songs/${id}/`);
    const others = variation.id ? [] : variations.slice(1).map((each) => each.id);
    const chart = encodeText(JSON.stringify(writeChart(variation, out)));
    const metadata = prettyJson(writeMetadata(song, variation, { ...vocals, others }, out));
    count(chart.length + metadata.length);
    out.add(`data/songs/${id}/${id}-chart${suffixOf(variation.id)}.json`, chart);
    out.add(`data/songs/${id}/${id}-metadata${suffixOf(variation.id)}.json`, metadata);
  }

  const listing: Listing = { id, charters: chartersOf(charts) };
  if (options.pack !== undefined) out.listing = listing;
  else for (const [path, bytes] of writeModFiles([listing], options)) out.add(path, bytes);
}

const chartersOf = (charts: LaneChart[]) => [...new Set(charts.flatMap(({ authors }) => authors))];

function planVariations(
  song: Song,
  charts: LaneChart[],
  { losses }: SongFolder,
  options: WriterOptions,
  count: (bytes: number) => void,
): Variation[] {
  const limits = resolveLimits(options.limits);
  const steady = createTiming(song.bpm);
  const known = new Map<Timing, WrittenChange[]>();
  const changesOf = (timing: Timing) => {
    checkTempos(song, timing, limits);
    const { changes, cost } = writeTimeChanges(timing, limits, losses);
    count(cost * SECTION_BYTES);
    known.set(timing, changes);
    return changes;
  };
  const entries = planDifficulties(song, options, losses, SYNONYMS).map((difficulty): Entry => {
    const chart = charts[difficulty.index] as LaneChart;
    const { timing = steady, audio = song.audio } = chart;
    return { ...difficulty, chart, audio, timeChanges: known.get(timing) ?? changesOf(timing) };
  });

  const numbers = numberAlike([...known.values()]);
  const byMusic = groupBy(
    entries,
    ({ audio, timeChanges }) => `${numbers.get(timeChanges)} ${audio}`,
  );
  const groups = [...byMusic.values()] as Variation["entries"][];
  const hasSongAudio = ([{ audio }]: Variation["entries"]) => Number(audio === song.audio);
  groups.sort((a, b) => hasSongAudio(b) - hasSongAudio(a) || b.length - a.length);
  const instrumentals = new Map<string | undefined, string>();
  return groups.map((group, index) => {
    const id = index === 0 ? "" : `alt${index}`;
    const instrumental = instrumentals.get(group[0].audio) ?? id;
    instrumentals.set(group[0].audio, instrumental);
    return { id, entries: group, instrumental };
  });
}

/** Gives equal lists one number. Thousands of charts may share a long one, so each is spelled once. */
function numberAlike(lists: WrittenChange[][]): Map<WrittenChange[], number> {
  const alike = [...groupBy(lists, (list) => JSON.stringify(list)).values()];
  return new Map(alike.flatMap((group, number) => group.map((list) => [list, number] as const)));
}

function writeChart({ entries }: Variation, { losses }: SongFolder) {
  return {
    version: "2.0.0",
    scrollSpeed: Object.fromEntries(entries.map(({ name, speed }) => [name, speed])),
    events: writeVSliceEvents((entries.at(-1) as Entry).chart, losses),
    notes: Object.fromEntries(
      entries.map(({ name, chart }) => [name, writeVSliceNotes(chart, losses)]),
    ),
    generatedBy: GENERATED_BY,
  };
}

/** Copies a variation's audio, and gives the names under which the game finds its vocals. */
function writeAudio(
  song: Song,
  { id, entries: [{ audio }], instrumental }: Variation,
  out: SongFolder,
  folder: string,
) {
  if (audio && instrumental === id) out.addAudio(song, audio, `${folder}Inst${suffixOf(id)}`);
  const { player, opponent } = vocalsBySide(audio === song.audio ? song : { ...song, vocals: [] });
  const addAll = (files: string[], singer: string) =>
    files.map((file, index) => {
      const name = index === 0 ? singer : `${singer}${index + 1}`;
      out.addAudio(song, file, `${folder}Voices-${name}${suffixOf(id)}`);
      return name;
    });
  return { playerVocals: addAll(player, "bf"), opponentVocals: addAll(opponent, "dad") };
}

function writeMetadata(
  song: Song,
  { entries, instrumental }: Variation,
  { others, ...vocals }: ReturnType<typeof writeAudio> & { others: string[] },
  { losses }: SongFolder,
) {
  const [{ chart, timeChanges }] = entries;
  const { characters, setting, offsets } = writeCast(song, chart, losses);
  const levels = entries.flatMap(({ name, chart: { level } }) => {
    if (level === undefined || !Number.isFinite(level)) return [];
    if (!Number.isInteger(level))
      losses.add("level-rounded", "Levels were rounded to whole numbers");
    return [[name, Math.round(level)]];
  });
  return {
    version: "2.2.4",
    songName: song.title || song.id,
    artist: song.artist,
    charter: chartersOf(entries.map((entry) => entry.chart)).join(CHARTER_SEPARATOR) || undefined,
    offsets,
    playData: {
      songVariations: others,
      difficulties: entries.map(({ name }) => name),
      characters: { ...characters, instrumental, ...vocals },
      ...setting,
      ratings: Object.fromEntries(levels),
    },
    generatedBy: GENERATED_BY,
    timeFormat: "ms",
    timeChanges,
  };
}
