import { createSong, type LaneChart, type Song } from "@rhythmkit/chart";
import { describeValue, isJsonObject, unknownEntries } from "@rhythmkit/chart/format";
import type { FnfVSliceChart, FnfVSliceNote, Metadata } from "./document.ts";
import { type FnfEvent, keep, pickHeader, type SectionSettings } from "./extra.ts";
import { splitVSliceName } from "./file-names.ts";
import { difficultyPath } from "./parse.ts";
import { readVSliceEvents } from "./read-events.ts";
import { estimateBpm, Sides, splitCharters } from "./read-notes.ts";
import { readVSliceTiming } from "./read-timing.ts";
import type { Reading } from "./reading.ts";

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
  const timing = readVSliceTiming(metadata, reading);
  const events = readVSliceEvents(stored.events, reading);
  const sections = followCamera(events);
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

/** A section chart aims the camera with `mustHitSection`. Character 0 is the player, 1 the opponent. */
function followCamera(events: FnfEvent[]): SectionSettings[] {
  return events.flatMap(({ time, name, values: [value] }) => {
    const character = isJsonObject(value) ? value.char : value;
    if (name !== "FocusCamera" || (character !== 0 && character !== 1)) return [];
    return [{ time, keys: character === 0 ? {} : { mustHitSection: false } }];
  });
}
