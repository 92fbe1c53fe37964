import type { OsuDocument } from "./document.ts";
import { withoutComment } from "./values.ts";

export const PAIR_SECTIONS = ["General", "Editor", "Metadata", "Difficulty"] as const;

export type PairSection = (typeof PAIR_SECTIONS)[number];

/** The `key: value` pairs of each section. The last of a key wins. */
export type Settings = Record<PairSection, Map<string, string>>;

/** The keys that are written from the model. */
export const MODELLED = new Set([
  "AudioFilename",
  "PreviewTime",
  "Mode",
  "Title",
  "TitleUnicode",
  "Artist",
  "ArtistUnicode",
  "Creator",
  "Version",
  "OverallDifficulty",
]);

export const isPairSection = (name: string): name is PairSection =>
  PAIR_SECTIONS.some((each) => each === name);

/** A line's key and value. Only in Metadata is a later `//` part of the value. */
export function splitPair(section: string, line: string): [key: string, value: string] | undefined {
  if (line.trimStart().startsWith("//")) return undefined;
  const pair = section === "Metadata" ? line : withoutComment(line);
  const colon = pair.indexOf(":");
  return colon < 0 ? undefined : [pair.slice(0, colon).trim(), pair.slice(colon + 1).trim()];
}

export function readSettings({ sections }: OsuDocument): Settings {
  const settings: Settings = {
    General: new Map(),
    Editor: new Map(),
    Metadata: new Map(),
    Difficulty: new Map(),
  };
  for (const { name, lines } of sections) {
    if (!isPairSection(name)) continue;
    for (const line of lines) {
      const pair = splitPair(name, line);
      if (pair) settings[name].set(...pair);
    }
  }
  return settings;
}
