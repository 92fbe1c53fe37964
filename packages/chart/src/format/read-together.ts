import type { ReadResult } from "../codec.ts";
import { Diagnostics } from "../diagnostics.ts";
import { checkLimit, type Limits } from "../limits.ts";
import type { Song } from "../model.ts";
import type { Folder, Probe } from "./reader.ts";

/**
 * Joins files that each hold difficulties of one song, the one with the fewest notes first. The
 * first file that reads gives the song's own fields. A file that fails is reported, and left out.
 */
export function readTogether(
  files: readonly Probe[],
  folder: Folder,
  limits: Limits,
  read: (file: Probe) => ReadResult,
): (ReadResult & { first: Probe }) | undefined {
  const warnings = new Diagnostics();
  let joined: { song: Song; first: Probe } | undefined;
  let notes = 0;
  for (const file of files) {
    try {
      const { song, warnings: own } = read(file);
      const added = song.charts.reduce((sum, chart) => sum + chart.notes.length, 0);
      checkLimit("notes", notes + added, limits);
      notes += added;
      if (!joined) {
        joined = { song, first: file };
        warnings.merge(own);
        continue;
      }
      for (const chart of song.charts) joined.song.charts.push(chart);
      joined.song.artist ||= song.artist;
      for (const { code, message, where, count } of own) {
        warnings.add(code, message, [file.name, where].filter(Boolean).join(", "), count);
      }
    } catch (error) {
      folder.fail(file, error);
    }
  }
  // Files come in alphabetical order, and players expect the easiest first.
  joined?.song.charts.sort((a, b) => a.notes.length - b.notes.length);
  return joined && { ...joined, warnings: warnings.list() };
}
