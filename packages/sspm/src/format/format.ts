import type { Format } from "@rhythmkit/chart/format";
import { lintNotes, lintSspm } from "./lint.ts";
import { turnForTarget } from "./origin.ts";

const SOUND_SPACE = { game: "Sound Space", fields: ["grid"], ruleset: "sound-space" } as const;

export const SSPM: Format<"sspm"> = {
  ...SOUND_SPACE,
  id: "sspm",
  label: "Rhythia / Sound Space Plus .sspm",
  extensions: ["sspm"],
  lint: lintSspm,
};

export const SSPM_V1: Format<"sspm-v1"> = {
  ...SSPM,
  id: "sspm-v1",
  label: "Sound Space Plus .sspm, version 1",
};

export const SOUND_SPACE_TXT: Format<"sound-space-txt"> = {
  ...SOUND_SPACE,
  id: "sound-space-txt",
  label: "Sound Space .txt",
  extensions: ["txt"],
  lint: lintNotes,
  adapt: turnForTarget,
};
