import { unexpected } from "../error.ts";
import { checkIsChart, checkSong } from "../format/checks.ts";
import { type EditMapping, editMapping } from "../format/edit-mapping.ts";
import { PADS } from "../format/flips.ts";
import type { MirrorAxis } from "../format/song-edit.ts";
import type { Chart, Flip, GridNote, LaneNote, Song } from "../model.ts";
import { withExactInverse } from "./exact-inverse.ts";
import { recordFlips } from "./record.ts";
import { mapShared, mapSides, type Note } from "./selection.ts";

const FLIPS: Record<MirrorAxis, { plain: Flip[]; onPad: Flip[] }> = {
  reverse: { plain: ["left-right"], onPad: ["left-right"] },
  "left-right": { plain: ["left-right"], onPad: ["pad-left-right"] },
  "up-down": { plain: ["up-down"], onPad: ["pad-up-down"] },
  both: { plain: ["left-right", "up-down"], onPad: ["pad-left-right", "pad-up-down"] },
};

/**
 * Mirrors a chart with its flicks, slides and opponent. By default the lanes are reversed, or the
 * grid is turned left to right. For any other axis, 4, 6 or 8 lanes without flicks or slides are a
 * dance pad: `"left-right"` leaves its up and down arrows alone, and `"up-down"` swaps only those.
 */
export function mirrorChart<Edited extends Chart>(
  chart: Edited,
  axis: MirrorAxis = "reverse",
): Edited {
  checkIsChart(chart);
  const { plain, onPad } = flipsFor(axis);
  const flips = isPad(chart) ? onPad : plain;
  const mapping = editMapping({ ...chart, edits: { flips } });
  const mirrored = mapSides(chart as Chart, (notes, side) => {
    if (chart.field !== "lanes") {
      return mapShared<Note>(notes, (note) => mirrorGridNote(note as GridNote, mapping));
    }
    const lanes = side === "opponent" ? (chart.opponentLanes ?? chart.lanes) : chart.lanes;
    return mapShared<Note>(notes, (note) => mirrorLaneNote(note as LaneNote, lanes, mapping));
  });
  return withExactInverse(chart, recordFlips(mirrored as Edited, flips));
}

/** Mirrors every chart of a song. The storyboard is left as it is. */
export function mirrorSong(song: Song, axis: MirrorAxis = "reverse"): Song {
  checkSong(song);
  const charts = song.charts.map((chart) => mirrorChart(chart, axis));
  return withExactInverse(song, recordFlips({ ...song, charts }, flipsFor(axis).plain));
}

function flipsFor(axis: MirrorAxis) {
  if (Object.hasOwn(FLIPS, axis)) return FLIPS[axis];
  throw unexpected(`one of ${Object.keys(FLIPS).join(", ")}`, axis, "axis", "invalid-option");
}

function isPad(chart: Chart): boolean {
  if (chart.field !== "lanes" || !(chart.lanes in PADS) || chart.scratchLane) return false;
  return !chart.notes.some((note) => note.flick || note.path);
}

function mirrorGridNote(note: GridNote, mapping: EditMapping): GridNote {
  const { x, y } = mapping.position(note.x, note.y);
  return x === note.x && y === note.y ? note : { ...note, x, y };
}

function mirrorLaneNote(note: LaneNote, lanes: number, mapping: EditMapping): LaneNote {
  const { path } = note;
  const lane = mapping.lane(note.lane, lanes);
  const flick = note.flick && mapping.flick(note.flick);
  if (lane === note.lane && flick === note.flick && !path) return note;

  const mirrored = { ...note, lane };
  if (flick) mirrored.flick = flick;
  if (path) {
    mirrored.path = path.map((point) => ({ ...point, lane: mapping.lane(point.lane, lanes) }));
  }
  return mirrored;
}
