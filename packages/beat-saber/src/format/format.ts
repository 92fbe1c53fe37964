import { codecOf, type Diagnostic, type Song } from "@rhythmkit/chart";
import { describeValue, type Format } from "@rhythmkit/chart/format";
import { RULESET } from "../read.ts";

export const BEAT_SABER: Format<"beat-saber"> = {
  id: "beat-saber",
  label: "Beat Saber map",
  game: "Beat Saber",
  extensions: ["dat"],
  fields: ["grid"],
  ruleset: RULESET,
  lint,
};

function lint({ audio = "", assets }: Song): Diagnostic[] {
  if (audio === "")
    return [{ code: "silent-map", message: "Beat Saber needs a song file", count: 1 }];
  const bytes = assets.get(audio);
  const codec = bytes && codecOf(bytes);
  if (!codec || codec === "vorbis" || codec === "wav") return [];
  const message = "A Beat Saber map's audio should be Ogg Vorbis";
  return [{ code: "unplayable-audio", message, where: describeValue(audio), count: 1 }];
}
