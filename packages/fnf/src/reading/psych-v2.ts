import { createSong, type Song, sortByTime } from "@rhythmkit/chart";
import type { FnfPsychV2Song } from "../document.ts";
import { keep, pickHeader } from "../extra.ts";
import { difficultyInName, fnfSlug } from "../files/names.ts";
import { fieldsOf, itemsOf, type Reading, textOf, toNumber } from "./context.ts";
import { readSectionEvents } from "./events.ts";
import { type Companions, titleOf } from "./sections.ts";
import { estimateBpm, Sides, splitCharters } from "./sides.ts";
import { readTimeChanges } from "./time-changes.ts";
import { readBpm } from "./timing.ts";

export function readPsychV2(
  stored: FnfPsychV2Song,
  companions: Companions,
  reading: Reading,
): Song {
  const { path, fileName, eventsFile } = companions;
  const { bpmChanges, characters, ...header } = stored;
  const title = titleOf(stored, fileName);
  const sides = new Sides(reading);
  stored.notes.forEach(({ t, d, l, type }, index) => {
    sides.add([t, d, l, type], false, () => `${path}notes[${index}]`);
  });
  const authors = splitCharters(textOf(stored.charter));
  const chart = sides.toChart(difficultyInName(fileName, title), authors);

  const bpm = readBpm(stored.bpm, `${path}bpm`, reading.warnings) ?? estimateBpm([chart]);
  const changes = itemsOf(bpmChanges)
    .map(fieldsOf)
    .map((change) => ({ t: toNumber(change.time) || 0, bpm: toNumber(change.bpm) }));
  chart.timing = readTimeChanges([{ t: 0, bpm }, ...changes], `${path}bpmChanges`, reading);

  const events = readSectionEvents({ events: stored.events, notes: [] }, path, reading);
  const more = eventsFile ? readSectionEvents(eventsFile, "events.json: ", reading) : [];
  const { player, opponent, girlfriend } = fieldsOf(characters);
  keep(chart, {
    header: pickHeader({ player1: player, player2: opponent, gfVersion: girlfriend, ...header }),
    events: sortByTime(events.concat(more)),
  });
  const artist = textOf(stored.artist);
  return createSong({ id: title && fnfSlug(title), title, artist, bpm, charts: [chart] });
}
