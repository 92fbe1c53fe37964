import type { Field } from "@rhythmkit/chart";

/** A file format that can be detected, read and written. */
export type FormatId =
  "map-json" | "map-zip" | "sspm" | "sspm-v1" | "sound-space-txt" | "ssc" | "sm" | "twx" | "fnf";

/** What a menu or a help page shows for a format. */
export interface FormatInfo {
  id: FormatId;
  label: string;
  /** The kind of chart that it holds. */
  field: Field;
}

/** Every format, grid formats first. */
export const FORMATS: readonly FormatInfo[] = [
  { id: "map-json", label: "Open Rhythm song folder", field: "grid" },
  { id: "map-zip", label: "Open Rhythm song zip", field: "grid" },
  { id: "sspm", label: "Rhythia / Sound Space Plus .sspm", field: "grid" },
  { id: "sspm-v1", label: "Sound Space Plus .sspm, version 1", field: "grid" },
  { id: "sound-space-txt", label: "Sound Space .txt", field: "grid" },
  { id: "ssc", label: "StepMania .ssc", field: "lanes" },
  { id: "sm", label: "StepMania .sm", field: "lanes" },
  { id: "twx", label: "Tempest Wave TWx", field: "lanes" },
  { id: "fnf", label: "Friday Night Funkin'", field: "lanes" },
];
