import type { LaneChart, LaneNote } from "@rhythmkit/chart";
import { isJsonObject, type JsonObject, type Losses } from "@rhythmkit/chart/format";
import { type FnfVSliceNote, LANES } from "../document.ts";
import { editedExtra } from "../extra.ts";
import type { SideNote } from "../stacks.ts";
import { toMs, writeSide } from "./notes.ts";

/** Both sides of a four-lane chart, in time order. */
export function writeVSliceNotes(chart: LaneChart, losses: Losses): FnfVSliceNote[] {
  const side = (notes: LaneNote[], firstColumn: number) => {
    const kept = notes.filter(({ kind }) => kind !== "mine");
    losses.add(
      "mines-dropped",
      "The official game has no mines",
      undefined,
      notes.length - kept.length,
    );
    return writeSide(kept, losses).map((note) => toNote(note, firstColumn));
  };
  const notes = side(chart.notes, 0).concat(side(fourLaneOpponent(chart, losses), LANES));
  return notes.sort((a, b) => a.t - b.t);
}

function fourLaneOpponent({ opponent = [], opponentLanes = LANES }: LaneChart, losses: Losses) {
  if (opponentLanes <= LANES) return opponent;
  losses.addAs("detail", "opponent-folded", "The opponent's notes were folded into 4 lanes");
  return opponent.map((note) => ({
    ...note,
    lane: Math.floor((note.lane * LANES) / opponentLanes),
  }));
}

/** A V-Slice note keeps its parameters, and then its unknown keys, in `values`. */
function toNote(
  { ms, lane, length, type, values = [] }: SideNote,
  firstColumn: number,
): FnfVSliceNote {
  const [parameters, unknown] = values;
  return {
    ...(isJsonObject(unknown) && unknown),
    t: ms,
    d: firstColumn + lane,
    l: length,
    ...(typeof type === "string" && type !== "" && { k: type }),
    ...(Array.isArray(parameters) && { p: parameters }),
  };
}

/** V-Slice's own events go back as they were. Of another engine's, only the camera has a match. */
export function writeVSliceEvents(chart: LaneChart, losses: Losses): JsonObject[] {
  const { events = [], sections = [], vSlice } = editedExtra(chart);
  if (vSlice || events.some(({ name }) => name === "FocusCamera")) {
    return events.map(({ time, name, values: [v = null] }) => ({ t: toMs(time), e: name, v }));
  }
  const message = "The official game does not run another engine's events";
  losses.addAs("detail", "engine-events-dropped", message, undefined, events.length);
  if (sections.length === 0) return [];

  const turns = sections.map(({ time, keys }) => ({
    time,
    char: keys.mustHitSection === false ? 1 : 0,
  }));
  if ((turns[0]?.time ?? 0) > 0) turns.unshift({ time: 0, char: 0 });
  return turns
    .filter(({ char }, index) => char !== turns[index - 1]?.char)
    .map(({ time, char }) => ({ t: toMs(Math.max(time, 0)), e: "FocusCamera", v: { char } }));
}
