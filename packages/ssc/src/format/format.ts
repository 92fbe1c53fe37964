import type { Format } from "@rhythmkit/chart/format";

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
};

export const SM: Format<"sm"> = {
  ...STEPMANIA,
  id: "sm",
  label: "StepMania .sm",
  extensions: ["sm"],
};
