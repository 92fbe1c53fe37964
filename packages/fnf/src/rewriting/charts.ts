import { ChartError } from "@rhythmkit/chart";
import { ANIMATION_TRACK, type FnfSection, type FnfSong } from "../document.ts";
import { toNumber } from "../reading/context.ts";
import { isNamedFirst } from "../reading/events.ts";
import { FOUR_KEYS, type KeyCounts, positionOf, swapsSides } from "../reading/keys.ts";
import { isKadeTempo } from "../reading/timing.ts";
import type { Moves, Patch } from "./patch.ts";

/** Where a mirror puts a lane. */
export type Mirror = (lane: number, lanes: number) => number;

/** Moves everything timed in a song object: a section or `psych_v2` chart, or an `events.json`. */
export function moveSong(song: Patch, moves: Moves): void {
  song.at("bpm").updateLoosely(moves.tempo);
  song.at("offset").updateLoosely(moves.offset);
  song.at("chartOffset").updateLoosely(moves.length);
  for (const item of song.at("notes").items()) {
    moveFlatNote(item, moves);
    item.at("bpm").updateLoosely(moves.tempo);
    for (const key of ["startTime", "endTime"]) item.at(key).update(moves.length);
    for (const note of item.at("sectionNotes").items()) {
      note.at(0).update(moves.time);
      if (Number(note.at(1).value) >= 0) note.at(2).update(moves.length);
    }
  }
  for (const event of song.at("events").items()) {
    for (const key of [isNamedFirst(event.value) ? 1 : 0, "t", "time"])
      event.at(key).update(moves.time);
  }
  for (const change of song.at("bpmChanges").items()) moveTempoChange(change, "time", moves);
  moveKadeEvents(song, moves);
}

function moveKadeEvents(song: Patch, moves: Moves): void {
  const events = song.at("eventObjects").items();
  const tempos = events.filter(({ value }) => isKadeTempo(value));
  const opening = tempos.findLast((tempo) => !(toNumber(tempo.at("position").value) > 0));
  const firstBpm = toNumber(opening?.at("value").value) || toNumber(song.at("bpm").value) || 0;
  for (const tempo of tempos) tempo.at("value").updateLoosely(moves.tempo);
  for (const event of events) event.at("position").updateLoosely((at) => moves.beat(at, firstBpm));
}

export function moveVSliceChart(chart: Patch, moves: Moves): void {
  const notes = chart.at("notes");
  for (const name of notes.keys())
    for (const note of notes.at(name).items()) moveFlatNote(note, moves);
  for (const event of chart.at("events").items()) event.at("t").update(moves.time);
}

export function moveVSliceMetadata(metadata: Patch, moves: Moves): void {
  for (const change of metadata.at("timeChanges").items()) moveTempoChange(change, "t", moves);
  const offsets = metadata.at("offsets");
  const instrumental = offsets.at("instrumental");
  const shifted = moves.offset(0);
  if (typeof instrumental.value === "number") instrumental.update(moves.offset);
  else if (shifted !== 0 && offsets.value) instrumental.set(shifted);
  else if (shifted !== 0) offsets.set({ instrumental: shifted });

  const [vocals, others] = [offsets.at("vocals"), offsets.at("altInstrumentals")];
  for (const name of vocals.keys()) vocals.at(name).update(moves.length);
  for (const name of others.keys()) others.at(name).update(moves.offset);
  for (const key of ["previewStart", "previewEnd"]) {
    // These are whole milliseconds, or in newer songs a fraction of the song.
    metadata
      .at("playData")
      .at(key)
      .update((ms) => (ms > 1 && moves.length(ms) !== ms ? Math.round(moves.length(ms)) : ms));
  }
}

function moveFlatNote(note: Patch, moves: Moves): void {
  note.at("t").update(moves.time);
  note.at("l").update(moves.length);
}

function moveTempoChange(change: Patch, timeKey: string, moves: Moves): void {
  change.at(timeKey).update((ms) => (ms > 0 ? moves.time(ms) : ms));
  change.at("bpm").updateLoosely(moves.tempo);
}

export function mirrorSections(song: Patch, keys: KeyCounts, mirror: Mirror): void {
  if (keys.isGuess) {
    const message =
      "The chart cannot be mirrored without knowing its key count; name it with the keys option (--keys)";
    throw new ChartError("invalid-option", message);
  }
  const isSwapped = swapsSides(song.value as FnfSong);
  for (const section of song.at("notes").items()) {
    for (const note of section.at("sectionNotes").items()) {
      mirrorColumn(note.at(1), isSwapped(section.value as FnfSection), keys, mirror);
    }
  }
}

export function mirrorFlatNotes(notes: Patch, mirror: Mirror): void {
  for (const note of notes.items()) mirrorColumn(note.at("d"), false, FOUR_KEYS, mirror);
}

export function mirrorVSliceChart(chart: Patch, mirror: Mirror): void {
  const notes = chart.at("notes");
  for (const name of notes.keys())
    if (name !== ANIMATION_TRACK) mirrorFlatNotes(notes.at(name), mirror);
}

function mirrorColumn(stored: Patch, isSwapped: boolean, keys: KeyCounts, mirror: Mirror): void {
  stored.update((column) => {
    if (column < 0 || !Number.isInteger(column)) return column;
    const position = positionOf(column, isSwapped, keys);
    if (position) return column - position.lane + mirror(position.lane, keys[position.side]);
    const message = `The chart cannot be mirrored, since only its mod knows the lane of column ${column}`;
    throw new ChartError("invalid-value", message);
  });
}
