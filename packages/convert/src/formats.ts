import type { Field } from "@rhythmkit/chart";
import { TWX_LANES } from "@rhythmkit/twx";

/** A file format that can be detected, read and written. */
export type FormatId =
  "map-json" | "map-zip" | "sspm" | "sspm-v1" | "sound-space-txt" | "ssc" | "sm" | "twx" | "fnf";

/** What a menu or a help page shows for a format. */
export interface FormatInfo {
  id: FormatId;
  label: string;
  /** The kind of chart that it holds. */
  field: Field;
  /** The lane counts that its game plays; none for a grid format. */
  lanes: readonly number[];
  /** False when each file is a whole song, audio included, that goes straight into a library. */
  needsFolder: boolean;
  /** Whether its game keeps only one song for each id. */
  keyedById: boolean;
}

const GRID = { field: "grid", lanes: [], needsFolder: false, keyedById: true } as const;
const LANES = { field: "lanes", needsFolder: true, keyedById: false } as const;
/** The lane counts that have a steps type. */
const STEPMANIA_LANES = [3, 4, 5, 6, 7, 8, 9, 10, 12, 16];

/** Every format, grid formats first. */
export const FORMATS: readonly FormatInfo[] = [
  { id: "map-json", label: "Open Rhythm song folder", ...GRID, needsFolder: true },
  { id: "map-zip", label: "Open Rhythm song zip", ...GRID },
  { id: "sspm", label: "Rhythia / Sound Space Plus .sspm", ...GRID },
  { id: "sspm-v1", label: "Sound Space Plus .sspm, version 1", ...GRID },
  {
    id: "sound-space-txt",
    label: "Sound Space .txt",
    ...GRID,
    needsFolder: true,
    keyedById: false,
  },
  { id: "ssc", label: "StepMania .ssc", ...LANES, lanes: STEPMANIA_LANES },
  { id: "sm", label: "StepMania .sm", ...LANES, lanes: STEPMANIA_LANES },
  { id: "twx", label: "Tempest Wave TWx", ...LANES, lanes: TWX_LANES },
  { id: "fnf", label: "Friday Night Funkin' (Psych Engine mod)", ...LANES, lanes: [4] },
];
