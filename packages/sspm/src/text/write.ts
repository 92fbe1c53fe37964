import {
  type Origin,
  printable,
  type Song,
  type WriteOptions,
  type WrittenFile,
} from "@rhythmkit/chart";
import {
  type Diagnostics,
  describeValue,
  type Feature,
  Losses,
  oneChartToWrite,
  reportUnsupported,
} from "@rhythmkit/chart/format";
import { reportTempo, toStoredNotes } from "../notes.ts";
import { orient, roundCoordinate } from "./origin.ts";
import { serializeSoundSpaceText } from "./serialize.ts";

/** The options of `writeSoundSpaceText`. */
export interface WriteSoundSpaceTextOptions extends WriteOptions {
  /** Where (0,0) is: `"top-left"` (the default) in Open Rhythm, `"bottom-right"` in Sound Space. */
  origin?: Origin;
}

const LABEL = "A .txt map";
const FORMAT = "sound-space-txt";

/**
 * Writes one grid chart as a Sound Space `.txt` map, at whole milliseconds and six decimals.
 * @throws ChartError for a lane chart, or a note past a limit.
 */
export function writeSoundSpaceText(
  song: Song,
  options: WriteSoundSpaceTextOptions = {},
): WrittenFile {
  const turn = orient(options.origin ?? "top-left");
  const losses = new Losses();
  const chart = oneChartToWrite(song, "grid", options, losses);
  const holds: Feature[] = song.title === song.id ? ["title"] : [];
  reportUnsupported(song, [chart], { label: LABEL, extraKey: FORMAT, holds }, losses);

  const notes = toStoredNotes(chart);
  reportTempo(song.bpm, notes, LABEL, losses);
  // Six decimals also turn the 0.6700000166893005 of an .sspm back into 0.67.
  const place = (coordinate: number) => roundCoordinate(turn(coordinate), 1e6);
  const entries = notes.map(({ ms, x, y }) => ({ ms, x: place(x), y: place(y) }));
  const bytes = serializeSoundSpaceText({ id: writeId(song.id, losses), entries });
  return { bytes, losses: losses.list() };
}

/** The id must not pass for entries, nor for the start of another format. */
function writeId(id: string, losses: Diagnostics): string {
  const safe =
    printable(id)
      .trim()
      .replace(/[,|`{<]|^SS\+/g, "_") || "0";
  if (id && safe !== id) {
    losses.add("id-changed", `The id ${describeValue(id)} became ${describeValue(safe)}`);
  }
  return safe;
}
