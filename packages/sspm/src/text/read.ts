import {
  type Bytes,
  createSong,
  type GridNote,
  type Origin,
  type ReadOptions,
  type ReadResult,
} from "@rhythmkit/chart";
import { Diagnostics, describeValue, fileStem } from "@rhythmkit/chart/format";
import { estimateBpm, sortNotes, toGridNote } from "../notes.ts";
import { orient } from "./origin.ts";
import { parseText } from "./parse.ts";

/** The options of `readSoundSpaceText`. */
export interface ReadSoundSpaceTextOptions extends ReadOptions {
  /** Where (0,0) is: `"top-left"` (the default) in Open Rhythm, `"bottom-right"` in Sound Space. */
  origin?: Origin;
}

/**
 * Reads a Sound Space `.txt` map as a song with one unnamed grid chart. The title is the file's
 * name, or else the id, and the tempo is estimated.
 * @throws ChartError when the text is not such a map, or is past a limit.
 */
export function readSoundSpaceText(
  input: Bytes | string,
  options: ReadSoundSpaceTextOptions = {},
): ReadResult {
  const { origin = "top-left" } = options;
  const turn = orient(origin);
  const warnings = new Diagnostics();
  const { id, entries } = parseText(input, options, warnings);

  const notes: GridNote[] = [];
  let skipped: string | undefined;
  for (const entry of entries) {
    if (typeof entry === "string") skipped ??= entry;
    else notes.push(toGridNote(entry.ms, turn(entry.x), turn(entry.y)));
  }
  const message = `Entries that are not x|y|ms were skipped, such as ${describeValue(skipped)}`;
  warnings.add("invalid-entry", message, undefined, entries.length - notes.length);
  if (notes.length === 0) warnings.add("no-notes", "The map has an id and no notes");
  sortNotes(notes, warnings);

  const stem = fileStem(options.fileName ?? "");
  const song = createSong({
    id: id || stem,
    title: stem || id,
    bpm: estimateBpm(notes),
    charts: [{ field: "grid", name: "", authors: [], notes }],
    source: { format: "sound-space-txt", origin },
  });
  return { song, warnings: warnings.list() };
}
