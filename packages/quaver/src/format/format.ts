import { type Diagnostic, laneCharts, type Song } from "@rhythmkit/chart";
import {
  Diagnostics,
  describeValue,
  type Format,
  reportUnplayableAudio,
} from "@rhythmkit/chart/format";
import { MOST_KEYS } from "../document.ts";

export const AUDIO = ["vorbis", "mp3"] as const;

export const QUAVER: Format<"quaver"> = {
  id: "quaver",
  label: "Quaver .qp",
  game: "Quaver",
  extensions: ["qp", "qua"],
  fields: ["lanes"],
  lanes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  ruleset: "quaver",
  beatSlack: 0.002,
  lint: lintQuaver,
};

function lintQuaver(song: Song): Diagnostic[] {
  const problems = new Diagnostics();
  for (const { name, lanes } of laneCharts(song)) {
    if (lanes > MOST_KEYS + 1)
      problems.add(
        "wrong-lanes",
        `Quaver has no mode with ${lanes} lanes`,
        `chart ${describeValue(name)}`,
      );
  }
  reportUnplayableAudio(song, "Quaver", AUDIO, problems);
  return problems.list();
}
