import type { Format } from "@rhythmkit/chart/format";

export const FNF: Format<"fnf"> = {
  id: "fnf",
  label: "Friday Night Funkin' (Psych Engine mod)",
  game: "Friday Night Funkin'",
  extensions: ["json"],
  fields: ["lanes"],
  lanes: [4],
  ruleset: "fnf",
};
