import type { Format } from "@rhythmkit/chart/format";
import { lintMap } from "./lint.ts";

const OPEN_RHYTHM = {
  game: "Open Rhythm",
  fields: ["grid"],
  ruleset: "open-rhythm",
  lint: lintMap,
  limitsJumps: true,
  maxEvents: 4000,
} as const;

export const MAP_JSON: Format<"map-json"> = {
  ...OPEN_RHYTHM,
  id: "map-json",
  label: "Open Rhythm song folder",
  extensions: ["json"],
};

export const MAP_ZIP: Format<"map-zip"> = {
  ...OPEN_RHYTHM,
  id: "map-zip",
  label: "Open Rhythm song zip",
  extensions: ["zip"],
};
