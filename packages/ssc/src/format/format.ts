import type { Format } from "@rhythmkit/chart/format";
import { lintSimfile } from "./lint.ts";

const STEPMANIA = {
  game: "StepMania",
  fields: ["lanes"],
  // The counts that have a steps type.
  lanes: [3, 4, 5, 6, 7, 8, 9, 10, 12, 16],
  ruleset: "stepmania",
} as const;

export const SSC: Format<"ssc"> = {
  ...STEPMANIA,
  id: "ssc",
  label: "StepMania .ssc",
  extensions: ["ssc"],
  lint: (song) => lintSimfile(song, "ssc"),
};

export const SM: Format<"sm"> = {
  ...STEPMANIA,
  id: "sm",
  label: "StepMania .sm",
  extensions: ["sm"],
  lint: (song) => lintSimfile(song, "sm"),
};

export const DWI: Format<"dwi"> = {
  ...STEPMANIA,
  id: "dwi",
  label: "Dance With Intensity .dwi",
  extensions: ["dwi"],
  lint: (song) => lintSimfile(song, "sm"),
};
