import type { Chart } from "@rhythmkit/chart";
import type { Side } from "@rhythmkit/chart/edit";
import { clamp } from "@rhythmkit/chart/format";
import type { Note } from "./state.ts";

/** Where a note is, apart from when. */
export type Place = { lane: number; side: Side } | { x: number; y: number };

/** The timeline's rows: the cells in reading order, or the lanes and then the opponent's. */
export function rowsOf(chart: Chart): Place[] {
  if (chart.field === "grid") {
    return Array.from({ length: 9 }, (_, cell) => ({ x: cell % 3, y: Math.floor(cell / 3) }));
  }
  const lanesOf = (side: Side, length: number) =>
    Array.from({ length }, (_, lane) => ({ lane, side }));
  const theirs = chart.opponent ? (chart.opponentLanes ?? chart.lanes) : 0;
  return [...lanesOf("notes", chart.lanes), ...lanesOf("opponent", theirs)];
}

/** A note between cells is in the row of the nearest. */
export function rowOf(chart: Chart, note: Note, side: Side): number {
  if (!("lane" in note))
    return clamp(Math.round(note.y), 0, 2) * 3 + clamp(Math.round(note.x), 0, 2);
  return side === "opponent" && chart.field === "lanes" ? chart.lanes + note.lane : note.lane;
}

export const sideOf = (place: Place): Side => ("side" in place ? place.side : "notes");

export function isAt(note: Note, place: Place): boolean {
  if ("lane" in note) return "lane" in place && note.lane === place.lane;
  return "x" in place && Math.abs(note.x - place.x) < 0.01 && Math.abs(note.y - place.y) < 0.01;
}
