import { createSong, createTimeline, type Song, sortByTime } from "@rhythmkit/chart";
import { describeValue, fileStem, type JsonObject } from "@rhythmkit/chart/format";
import type { FnfSong } from "../document.ts";
import {
  isBlank,
  KADE_NAME_KEYS,
  keep,
  pickEntries,
  pickHeader,
  SECTION_KEYS,
  type SectionSettings,
} from "../extra.ts";
import { difficultyInName, fnfSlug } from "../files/names.ts";
import { type Reading, textOf, toNumber } from "./context.ts";
import { isEventNote, readSectionEvents } from "./events.ts";
import { countKeys, hasFixedSides, hasSideFlags, keysToKeep, swapsSides } from "./keys.ts";
import { estimateBpm, Sides, splitCharters } from "./sides.ts";
import { isKadeTempo, readBpm, readSectionTiming } from "./timing.ts";

/** The companions of a song object. `path` leads to it in messages. */
export interface Companions {
  path: string;
  fileName: string;
  eventsFile?: FnfSong;
}

export function readSections(stored: FnfSong, companions: Companions, reading: Reading): Song {
  const { path, fileName, eventsFile } = companions;
  const title = titleOf(stored, fileName);
  if (stored.format && !hasFixedSides(stored)) {
    const message = `The format ${describeValue(stored.format)} is unknown, so sides follow mustHitSection`;
    reading.warnings.add("unknown-format", message, `${path}format`);
  }
  const hasFlags = hasSideFlags(stored);
  const keys = countKeys(stored, path, reading);
  if (!hasFlags && !hasFixedSides(stored) && stored.notes.length > 0) {
    const message = `No section has mustHitSection, so columns 0 to ${keys.player - 1} were taken as the player's`;
    reading.warnings.add("no-must-hit-section", message);
  }

  // Leather Engine's offset moves the notes, and not the beat.
  const chartOffset = toNumber(stored.chartOffset) || 0;
  const sides = new Sides({ ...reading, offset: reading.offset - chartOffset }, keys);
  addNotes(stored, sides, path);
  const authors = splitCharters(textOf(stored.charter));
  const chart = sides.toChart(difficultyInName(fileName, title), authors);
  const stated = readBpm(stored.bpm, `${path}bpm`, reading.warnings) ?? estimateBpm([chart]);
  const { timing, starts, bpm } = readSectionTiming(stored, stated, path, reading);
  chart.timing = timing;

  const events = readSectionEvents(stored, path, reading);
  const more = eventsFile ? readSectionEvents(eventsFile, "events.json: ", reading) : [];
  keep(chart, {
    header: pickHeader({
      ...stored,
      eventObjects: otherKadeEvents(stored),
      ...(chartOffset !== 0 && { chartOffset: 0 }),
      ...(stored.format === "nmv2" && { keys: undefined, lanes: undefined }),
    }),
    titleWas: KADE_NAME_KEYS.some((key) => key in stored) ? title : undefined,
    events: sortByTime(events.concat(more)),
    sections: readSettings(stored, starts.map(createTimeline(timing).timeAt), hasFlags),
    keys: keysToKeep(keys, stored.mania),
  });
  const artist = textOf(stored.artist);
  return createSong({ id: title && fnfSlug(title), title, artist, bpm, charts: [chart] });
}

export function titleOf({ song, songName }: JsonObject, fileName: string): string {
  return String(song ?? "") || textOf(songName) || fileStem(fileName);
}

function addNotes(stored: FnfSong, sides: Sides, path: string): void {
  const isSwapped = swapsSides(stored);
  stored.notes.forEach((section, index) => {
    section?.sectionNotes?.forEach((note, at) => {
      if (isEventNote(note)) return;
      // Kade appends the note's beat, which follows from its time.
      const hasBeat = stored.eventObjects && note.length === 5 && typeof note[4] === "number";
      const place = () => `${path}notes[${index}].sectionNotes[${at}]`;
      sides.add(hasBeat ? note.slice(0, 4) : note, isSwapped(section), place);
    });
  });
}

function otherKadeEvents({ eventObjects }: FnfSong): unknown {
  if (!Array.isArray(eventObjects)) return eventObjects;
  const others = eventObjects.filter((event) => !isKadeTempo(event));
  return others.length > 0 ? others : undefined;
}

function readSettings(stored: FnfSong, times: number[], hasFlags: boolean): SectionSettings[] {
  const isSetting = (key: string, value: unknown) =>
    key !== "mustHitSection" && !SECTION_KEYS.has(key) && !isBlank(value);
  const settings: SectionSettings[] = [];
  let previous = "{}";
  stored.notes.forEach((section, index) => {
    const keys: JsonObject = pickEntries(section ?? {}, isSetting) ?? {};
    if (hasFlags && !section?.mustHitSection) keys.mustHitSection = false;
    const text = JSON.stringify(keys);
    if (text !== previous) settings.push({ time: times[index] as number, keys });
    previous = text;
  });
  return settings;
}
