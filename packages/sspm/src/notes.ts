import {
  createGridNote,
  DEFAULT_BPM,
  estimateTempo,
  type GridChart,
  type GridNote,
} from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import type { SspmNote } from "./document.ts";

export function toGridNote(ms: number, x: number, y: number): GridNote {
  return createGridNote(ms / 1000, x, y);
}

/** Sorts the notes of a file in place, with a warning when they needed it. */
export function sortNotes(notes: GridNote[], warnings: Diagnostics): GridNote[] {
  for (let index = 1; index < notes.length; index++) {
    if ((notes[index] as GridNote).time < (notes[index - 1] as GridNote).time) {
      warnings.add("unsorted-notes", "The notes were sorted by time");
      return notes.sort((a, b) => a.time - b.time);
    }
  }
  return notes;
}

/** A chart's notes in time order, at whole milliseconds. */
export function toStoredNotes({ notes }: GridChart): SspmNote[] {
  return notes
    .map(({ time, x, y }) => ({ ms: Math.round(time * 1000) || 0, x, y }))
    .sort((a, b) => a.ms - b.ms);
}

/** The opening is enough to find a tempo, and keeps the cost the same for any length of map. */
const NOTES_FOR_TEMPO = 128;

/** The tempo that a reader gives to sorted notes whose file states none. */
export function estimateBpm(notes: readonly GridNote[]): number {
  return estimateTempo(notes.slice(0, NOTES_FOR_TEMPO).map(({ time }) => time)).bpm;
}

/** Whether reading these notes would find this tempo again. */
export function impliesBpm(notes: SspmNote[], bpm: number): boolean {
  const opening = notes.slice(0, NOTES_FOR_TEMPO).map(({ ms, x, y }) => toGridNote(ms, x, y));
  return estimateBpm(opening) === bpm;
}

/** For the formats without a place for a tempo. */
export function reportTempo(bpm: number, notes: SspmNote[], label: string, losses: Diagnostics) {
  if (bpm === DEFAULT_BPM || impliesBpm(notes, bpm)) return;
  losses.add("bpm-dropped", `${label} has no place for the BPM (notes keep their times)`);
}
