import { createSong, createTimeline, type Song, sortByTime } from "@rhythmkit/chart";
import { describeValue, fileStem, type JsonObject } from "@rhythmkit/chart/format";
import type { FnfSong } from "./document.ts";
import {
  isBlank,
  KADE_NAME_KEYS,
  keep,
  pickEntries,
  pickHeader,
  SECTION_KEYS,
  type SectionSettings,
} from "./extra.ts";
import { difficultyInName, fnfSlug } from "./file-names.ts";
import { isEventNote, readSectionEvents } from "./read-events.ts";
import { estimateBpm, Sides, splitCharters } from "./read-notes.ts";
import { isKadeTempo, readBpm, readSectionTiming } from "./read-timing.ts";
import type { Reading } from "./reading.ts";

/** The companions of a section chart. `path` leads to the song object in messages. */
interface Context {
  path: string;
  fileName: string;
  eventsFile?: FnfSong;
}

const textOf = (value: unknown) => (typeof value === "string" ? value : "");

export function readSections(stored: FnfSong, context: Context, reading: Reading): Song {
  const { path, fileName, eventsFile } = context;
  const title = String(stored.song ?? "") || textOf(stored.songName) || fileStem(fileName);
  const isPsychV1 = textOf(stored.format).startsWith("psych_v1");
  if (stored.format && !isPsychV1) {
    const message = `The format ${describeValue(stored.format)} is unknown, so sides follow mustHitSection`;
    reading.warnings.add("unknown-format", message, `${path}format`);
  }
  const hasFlags = stored.notes.some((section) => section && "mustHitSection" in section);
  if (!hasFlags && !isPsychV1 && stored.notes.length > 0) {
    const message = "No section has mustHitSection, so columns 0 to 3 were taken as the player's";
    reading.warnings.add("no-must-hit-section", message);
  }

  const chart = readSides(stored, hasFlags && !isPsychV1, path, reading).toChart(
    difficultyInName(fileName, title),
    splitCharters(textOf(stored.charter)),
  );
  const bpm = readBpm(stored.bpm, `${path}bpm`, reading.warnings) ?? estimateBpm([chart]);
  const { timing, starts } = readSectionTiming(stored, bpm, path, reading);
  chart.timing = timing;

  const events = readSectionEvents(stored, path, reading);
  const more = eventsFile ? readSectionEvents(eventsFile, "events.json: ", reading) : [];
  keep(chart, {
    header: pickHeader({ ...stored, eventObjects: otherKadeEvents(stored) }),
    titleWas: KADE_NAME_KEYS.some((key) => key in stored) ? title : undefined,
    events: sortByTime(events.concat(more)),
    sections: readSettings(stored, starts.map(createTimeline(timing).timeAt), hasFlags),
  });
  const artist = textOf(stored.artist);
  return createSong({ id: title && fnfSlug(title), title, artist, bpm, charts: [chart] });
}

function readSides(stored: FnfSong, followsFlag: boolean, path: string, reading: Reading): Sides {
  const sides = new Sides(reading);
  stored.notes.forEach((section, index) => {
    const isSwapped = followsFlag && !section?.mustHitSection;
    section?.sectionNotes?.forEach((note, at) => {
      if (isEventNote(note)) return;
      // Kade appends the note's beat, which follows from its time.
      const hasBeat = stored.eventObjects && note.length === 5 && typeof note[4] === "number";
      const place = () => `${path}notes[${index}].sectionNotes[${at}]`;
      sides.add(hasBeat ? note.slice(0, 4) : note, isSwapped, place);
    });
  });
  return sides;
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
