import { type Diagnostic, laneCharts, type Song } from "@rhythmkit/chart";
import { Diagnostics, describeValue, reportUnplayableAudio } from "@rhythmkit/chart/format";
import { TWX_LANES } from "../names.ts";

/** MP3 plays only on phones. */
export const AUDIO = ["vorbis", "wav"] as const;

/** What Tempest Wave refuses or does not play. */
export function lintTwx(song: Song): Diagnostic[] {
  const problems = new Diagnostics();
  for (const { name, lanes } of laneCharts(song)) {
    const where = `chart ${describeValue(name)}`;
    if (!TWX_LANES.includes(lanes)) {
      problems.add("wrong-lanes", `Tempest Wave has no ${lanes}-lane mode`, where);
    }
    // The reader gives such a name to a level that has none of the game's four.
    if (song.source?.format === "twx" && name.startsWith("Level ")) {
      problems.add("wrong-level", "Tempest Wave lists only charts of level 1 to 4", where);
    }
  }
  reportUnplayableAudio(song, "On a computer, Tempest Wave", AUDIO, problems);
  return problems.list();
}
