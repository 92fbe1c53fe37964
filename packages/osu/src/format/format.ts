import { type Diagnostic, laneCharts, type Song } from "@rhythmkit/chart";
import {
  Diagnostics,
  describeValue,
  type Format,
  reportUnplayableAudio,
} from "@rhythmkit/chart/format";
import { MOST_KEYS } from "../document.ts";
import { breaksLazer } from "../write.ts";

export const AUDIO = ["vorbis", "mp3"] as const;

export const OSU: Format<"osu"> = {
  id: "osu",
  label: "osu! .osz",
  game: "osu!",
  extensions: ["osz", "osu"],
  fields: ["lanes", "grid"],
  lanes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18],
  ruleset: "osu-mania",
  beatSlack: 0.002,
  lint: lintOsu,
};

function lintOsu(song: Song): Diagnostic[] {
  const problems = new Diagnostics();
  for (const { name, lanes } of laneCharts(song)) {
    if (lanes <= MOST_KEYS && !breaksLazer(lanes)) continue;
    problems.add(
      "wrong-lanes",
      `osu! does not play ${lanes} keys rightly`,
      `chart ${describeValue(name)}`,
    );
  }
  reportUnplayableAudio(song, "osu!", [...AUDIO, "wav"], problems);
  return problems.list();
}
