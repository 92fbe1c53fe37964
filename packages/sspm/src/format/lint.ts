import { type Diagnostic, gridCharts, type Song } from "@rhythmkit/chart";
import { Diagnostics, describeValue, reportUnplayableAudio } from "@rhythmkit/chart/format";
import { ownExtra } from "../extra.ts";

export const AUDIO = ["vorbis", "mp3"] as const;

/** How far from the centre the cursor can go, and how far from the cursor a note is still hit. */
const CURSOR_LIMIT = 1.36875;
const HITBOX = 0.56875;

/** What no Sound Space game can play. */
export function lintNotes(song: Song): Diagnostic[] {
  const problems = new Diagnostics();
  for (const { name, notes } of gridCharts(song)) {
    const outside = notes.filter(
      ({ x, y }) => Math.max(Math.abs(x - 1), Math.abs(y - 1)) > CURSOR_LIMIT + HITBOX,
    );
    const message = "A note lies further outside the grid than Sound Space's cursor reaches";
    const where = `chart ${describeValue(name)}, ${outside[0]?.time} s`;
    problems.add("note-out-of-reach", message, where, outside.length);
  }
  reportUnplayableAudio(song, "Sound Space", AUDIO, problems);
  return problems.list();
}

/** The same, and what only some of the games load from an `.sspm`. */
export function lintSspm(song: Song): Diagnostic[] {
  const problems = new Diagnostics();
  problems.merge(lintNotes(song));
  for (const chart of song.charts) {
    const { needsMods, markerLists = [] } = ownExtra(chart);
    if (needsMods) problems.add("needs-mods", "Sound Space Plus refuses a map that needs mods");
    for (const { name, markers } of markerLists) {
      const message = "Rhythia and the Quantum Editor take every marker for a note";
      problems.add("foreign-markers", message, describeValue(name), markers.length);
    }
  }
  return problems.list();
}
