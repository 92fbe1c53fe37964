import { createSong, type LaneChart, type Song } from "@rhythmkit/chart";
import { describeValue, isJsonObject, unknownEntries } from "@rhythmkit/chart/format";
import type { FnfVSliceChart, FnfVSliceNote } from "../document.ts";
import { type FnfEvent, keep, pickHeader } from "../extra.ts";
import { splitVSliceName } from "../files/names.ts";
import { difficultyPath } from "../parse.ts";
import type { Metadata } from "../schemas.ts";
import { fieldsOf, type Reading } from "./context.ts";
import { followCamera, readVSliceEvents } from "./events.ts";
import { estimateBpm, Sides, splitCharters } from "./sides.ts";
import { readTimeChanges } from "./time-changes.ts";

const NOTE_KEYS: ReadonlySet<string> = new Set(["t", "d", "l", "k", "p"]);
const FILE_KEYS: ReadonlySet<string> = new Set([
  "version",
  "generatedBy",
  "scrollSpeed",
  "notes",
  "events",
  "songName",
  "artist",
  "charter",
  "timeFormat",
  "timeChanges",
]);

/** The charts share one `timing`, one list of authors and one of events, as in the file. */
export function readVSlice(
  stored: FnfVSliceChart,
  metadata: Metadata,
  fileName: string,
  reading: Reading,
): Song {
  const { playData, timeFormat } = metadata;
  if (timeFormat && timeFormat !== "ms") {
    const message = `Times were read as milliseconds, though timeFormat is ${describeValue(timeFormat)}`;
    reading.warnings.add("unknown-time-format", message);
  }
  warnOfOffsets(metadata, reading);
  const timing = readTimeChanges(metadata.timeChanges ?? [], "timeChanges", reading);
  const events = readVSliceEvents(stored.events, reading);
  const sections = followCamera(events, isOnPlayer);
  const authors = splitCharters(metadata.charter ?? "");
  const vSlice = unknownEntries({ ...stored, ...metadata }, FILE_KEYS);
  const listed = playData?.difficulties && new Set(playData.difficulties);

  const charts = Object.entries(stored.notes).map(([name, notes]) => {
    if (listed && !listed.has(name)) {
      const message = `The game does not offer ${describeValue(name)}, which the metadata does not list`;
      reading.warnings.add("unlisted-difficulty", message, difficultyPath(name));
    }
    const chart: LaneChart = readSides(name, notes, reading).toChart(name, authors);
    const level = numberAt(playData?.ratings, name);
    if (level !== undefined) chart.level = level;
    if (timing) chart.timing = timing;
    return keep(chart, { header: readHeader(stored, metadata, name), events, sections, vSlice });
  });

  const { id, variation } = splitVSliceName(fileName);
  const song = createSong({
    id: variation ? `${id}-${variation}` : id,
    title: metadata.songName ?? (variation ? `${id} ${variation}` : id),
    artist: metadata.artist ?? "",
    bpm: timing?.tempos[0]?.bpm ?? estimateBpm(charts),
    charts,
  });
  if (playData?.previewStart) song.previewStart = playData.previewStart / 1000;
  return song;
}

function readSides(name: string, notes: FnfVSliceNote[], reading: Reading): Sides {
  const sides = new Sides(reading);
  notes.forEach((note, index) => {
    const { t, d, l, k, p = null } = note;
    const unknown = unknownEntries(note, NOTE_KEYS);
    const entry = p || unknown ? [t, d, l, k, p, unknown] : [t, d, l, k];
    sides.add(entry, false, () => `${difficultyPath(name)}[${index}]`);
  });
  return sides;
}

function numberAt(object: unknown, key: string): number | undefined {
  const value = isJsonObject(object) ? object[key] : undefined;
  return Number.isFinite(value) ? (value as number) : undefined;
}

/** The same settings under the names that a section chart gives them. */
function readHeader({ scrollSpeed }: FnfVSliceChart, { playData }: Metadata, name: string) {
  return pickHeader({
    speed: numberAt(scrollSpeed, name) ?? numberAt(scrollSpeed, "default"),
    needsVoices: true,
    player1: playData?.characters?.player,
    player2: playData?.characters?.opponent,
    gfVersion: playData?.characters?.girlfriend,
    stage: playData?.stage,
  });
}

/** Character 0 is the player, and 1 the opponent. */
function isOnPlayer({ name, values: [value] }: FnfEvent): boolean | undefined {
  const character = isJsonObject(value) ? value.char : value;
  if (name !== "FocusCamera" || (character !== 0 && character !== 1)) return undefined;
  return character === 0;
}

/** The model has one offset for all of a song's sound. */
function warnOfOffsets({ offsets, playData }: Metadata, { warnings }: Reading): void {
  const stated = Object.entries(fieldsOf(offsets?.vocals));
  const instrumental = playData?.characters?.instrumental ?? "";
  stated.push([instrumental, numberAt(offsets?.altInstrumentals, instrumental)]);
  for (const [name, ms] of stated) {
    if (typeof ms !== "number" || ms === 0) continue;
    const message = `The track ${describeValue(name)} has an offset of its own, ${ms} ms, which is not applied`;
    warnings.add("offset-ignored", message, "offsets");
  }
}
