import type { Extra, Timing } from "@rhythmkit/chart";
import { isBlank, type SscTag } from "./document.ts";
import { splitEntries, TIMING_LISTS } from "./lists.ts";

/** A tag that the model has no field for: its name, then its values. */
export type KeptTag = [name: string, ...values: string[]];

export interface SongExtra {
  tags?: KeptTag[];
  /** The song's own timing, when no chart uses it. */
  timing?: Timing;
}

export interface ChartExtra {
  tags?: KeptTag[];
  /** When it is not the usual one for the lanes. */
  stepsType?: string;
  /** When the chart's name is something else. */
  difficulty?: string;
  ownTiming?: true;
  autoKeysounds?: AutoKeysound[];
}

export interface NoteExtra {
  /** An index into `KEYSOUNDS`. */
  keysound?: number;
  /** In a routine chart. */
  player?: 2;
}

/** A `K` in the rows: a sound that plays by itself. */
export interface AutoKeysound extends NoteExtra {
  beat: number;
  lane: number;
}

const SHARED_TAGS = ["VERSION", "MUSIC", "OFFSET", "FREEZES", "NOTEDATA", "NOTES", "NOTES2"];
const SONG_TAGS = ["TITLE", "SUBTITLE", "ARTIST", "JACKET", "SAMPLESTART", "LASTSECONDHINT"];
const CHART_TAGS = ["STEPSTYPE", "DIFFICULTY", "METER", "CREDIT"];

/** Whether the model holds what this tag says, so that it has no place in `extra`. */
export function isModelled(name: string, owner: "song" | "chart"): boolean {
  const own = owner === "song" ? SONG_TAGS : CHART_TAGS;
  return own.includes(name) || SHARED_TAGS.includes(name) || TIMING_LISTS.includes(name);
}

const SAYS_THE_DEFAULT =
  /^(SELECTABLE:YES|TICKCOUNTS:[0.]+=4|COMBOS:[0.]+=1|LABELS:[0.]+=Song Start|RADARVALUES:[0.,]+)$/i;

/** The tags to remember: those that say something which the model does not. */
export function keepTags(tags: readonly SscTag[], owner: "song" | "chart"): KeptTag[] {
  const seen = new Set<string>();
  const kept: KeptTag[] = [];
  for (const tag of tags) {
    if (isModelled(tag.name, owner)) continue;
    const values = tag.values.map((value) => value.trim().replaceAll("\r\n", "\n"));
    // A blank tag still counts when it takes back an earlier one.
    const isNeedless = isBlank(tag) || SAYS_THE_DEFAULT.test(`${tag.name}:${values[0]}`);
    if (isNeedless && !seen.has(tag.name)) continue;
    seen.add(tag.name);
    kept.push([tag.name, ...values]);
  }
  return kept;
}

/** Wraps what is to be remembered as `{ extra }`, leaving out whatever is empty. */
export function asExtra(own: SongExtra | ChartExtra): { extra?: Extra } {
  const entries = Object.entries(own).filter(([, value]) => value && value.length !== 0);
  return entries.length > 0 ? { extra: { ssc: Object.fromEntries(entries) } } : {};
}

/** A tag whose whole value is the name of one file. */
export const FILE_TAG = /^(BANNER|BACKGROUND|PREVIEW(VID)?|(CD|DISC)IMAGE|CDTITLE|LYRICSPATH)$/;
/** A list of changes to the background or foreground. */
export const CHANGES_TAG = /^([BF]GCHANGES\d?|ANIMATIONS)$/;

/** The files that a tag names. A change without an extension is a folder or the game's own. */
export function filesOf([name, text = ""]: KeptTag): string[] {
  if (FILE_TAG.test(name)) return text ? [text] : [];
  if (name === "KEYSOUNDS") return splitEntries(text).map((fields) => fields.join("="));
  if (name !== "INSTRUMENTTRACK" && !CHANGES_TAG.test(name)) return [];
  return splitEntries(text)
    .flatMap((fields) => [fields[1] ?? "", fields[7] ?? ""])
    .filter((file) => /\.\w+$/.test(file));
}
