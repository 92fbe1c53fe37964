import type { Format } from "@rhythmkit/chart/format";
import { lintSections, lintVSlice } from "./lint.ts";

const GAME = {
  game: "Friday Night Funkin'",
  extensions: ["json"],
  fields: ["lanes"],
  lanes: [4],
  ruleset: "fnf",
} as const;

export const FNF: Format<"fnf"> = {
  ...GAME,
  id: "fnf",
  label: "Friday Night Funkin' (Psych Engine mod)",
  lint: lintSections,
};

export const FNF_V_SLICE: Format<"fnf-v-slice"> = {
  ...GAME,
  id: "fnf-v-slice",
  label: "Friday Night Funkin' (mod for the official game)",
  lint: lintVSlice,
};

export const FNF_CODENAME: Format<"fnf-codename"> = {
  ...GAME,
  id: "fnf-codename",
  label: "Friday Night Funkin' (Codename Engine)",
};
