import { createSong, type LaneChart, type Song, sortByTime } from "@rhythmkit/chart";
import type { JsonObject } from "@rhythmkit/chart/format";
import { type FnfCodenameChart, type FnfSong, type FnfStrumLine, LANES } from "../document.ts";
import { type FnfEvent, keep, pickEntries, pickHeader } from "../extra.ts";
import { applyCodenameMeta } from "./codename-meta.ts";
import { isTimingEvent, toTimeChanges } from "./codename-timing.ts";
import { fieldsOf, itemsOf, type Reading, textOf } from "./context.ts";
import { followCamera, readNamedEvents } from "./events.ts";
import { checkKeyCount, keysToKeep } from "./keys.ts";
import { estimateBpm, Sides } from "./sides.ts";
import { readTimeChanges } from "./time-changes.ts";
import { readBpm } from "./timing.ts";

const OPPONENT = 0;
const PLAYER = 1;
const EXTRA = 2;

interface Companions {
  fileName: string;
  meta?: JsonObject;
  eventsFile?: FnfSong;
}

export function readCodename(
  stored: FnfCodenameChart,
  companions: Companions,
  reading: Reading,
): Song {
  const { strumLines } = stored;
  const own = pickEntries(fieldsOf(stored.meta), (_, value) => value !== null);
  const meta = { ...companions.meta, ...own };
  const sides = readSides(stored, reading);
  const chart: LaneChart = sides.toChart("", []);

  let bpm: number | undefined;
  if (companions.meta || meta.bpm !== undefined) {
    bpm = readBpm(meta.bpm, "meta.bpm", reading.warnings);
  } else {
    const message = "Without its meta.json, a Codename Engine chart has no title or tempo";
    reading.warnings.add("missing-metadata", message);
  }
  bpm ??= estimateBpm([chart]);
  const more = readNamedEvents(companions.eventsFile?.events, "events.json: ", reading);
  const events = sortByTime(readNamedEvents(stored.events, "", reading).concat(more));
  const changes = toTimeChanges(bpm, meta, events.filter(isTimingEvent), reading);
  chart.timing = readTimeChanges(changes, "events", reading);

  const singer = (type: number) => itemsOf(strumLines.find(hasType(type))?.characters)[0];
  const isOnPlayer = ({ name, values: [line] }: FnfEvent) =>
    name === "Camera Movement" ? strumLines[Number(line)]?.type === PLAYER : undefined;
  keep(chart, {
    header: pickHeader({
      speed: stored.scrollSpeed,
      needsVoices: meta.needsVoices !== false,
      player1: singer(PLAYER),
      player2: singer(OPPONENT),
      gfVersion: singer(EXTRA),
      stage: stored.stage,
    }),
    events: events.filter((event) => !isTimingEvent(event)),
    sections: followCamera(events, isOnPlayer),
    keys: keysToKeep(sides.keys),
  });

  const song = createSong({ bpm, charts: [chart] });
  const suffixes = (isWanted: (line: FnfStrumLine) => boolean) =>
    strumLines.filter(isWanted).flatMap(({ vocalsSuffix }) => textOf(vocalsSuffix) || []);
  applyCodenameMeta(song, meta, companions.fileName, {
    player: suffixes(hasType(PLAYER)),
    others: suffixes(({ type }) => type !== PLAYER),
  });
  return song;
}

const hasType = (wanted: number) => (line: FnfStrumLine) => (line.type ?? OPPONENT) === wanted;

/** Several strumlines of one type share a side. */
function readSides({ strumLines, noteTypes }: FnfCodenameChart, reading: Reading): Sides {
  const keysOf = (type: number) =>
    strumLines
      .filter(hasType(type))
      .map(({ keyCount }) => checkKeyCount(keyCount ?? LANES, reading.limits, "keyCount"))
      .reduce((most, count) => Math.max(most, count), 0);
  const player = keysOf(PLAYER) || LANES;
  const sides = new Sides(reading, { player, opponent: keysOf(OPPONENT) || player });

  strumLines.forEach((line, index) => {
    const notes = line.notes ?? [];
    const isOpponents = hasType(OPPONENT)(line);
    if (!isOpponents && line.type !== PLAYER) {
      const message =
        "Notes of a strumline that is neither the player's nor the opponent's were skipped";
      reading.warnings.add("extra-players", message, `strumLines[${index}]`, notes.length);
      return;
    }
    notes.forEach(({ time, id, sLen, type }, at) => {
      const place = () => `strumLines[${index}].notes[${at}]`;
      if (id >= (line.keyCount ?? LANES)) {
        reading.warnings.add(
          "extra-columns",
          "Notes past their strumline's keys were skipped",
          place(),
        );
        return;
      }
      const typeName = textOf(itemsOf(noteTypes)[Number(type) - 1]);
      sides.add([time, id, sLen, typeName], isOpponents, place);
    });
  });
  return sides;
}
