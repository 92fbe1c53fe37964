import type { Extra, Timing } from "@rhythmkit/chart";
import { TIMING_LISTS } from "./lists.ts";
import type { Context } from "./reading/context.ts";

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

const SHARED_TAGS = ["VERSION", "MUSIC", "OFFSET", "FREEZES", "NOTEDATA", "NOTES", "NOTES2"].concat(
  TIMING_LISTS,
);

/** The tags whose meaning the model holds, so that they have no place in `extra`. */
export const MODELLED = {
  song: new Set(
    SHARED_TAGS.concat("TITLE", "SUBTITLE", "ARTIST", "JACKET", "SAMPLESTART", "LASTSECONDHINT"),
  ),
  chart: new Set(SHARED_TAGS.concat("STEPSTYPE", "DIFFICULTY", "METER", "CREDIT")),
};

const DEFAULT_VALUES = new Map([
  ["SELECTABLE", /^YES$/],
  ["TICKCOUNTS", /^[0.]+=4$/],
  ["COMBOS", /^[0.]+=1$/],
  ["LABELS", /^[0.]+=Song Start$/],
  ["RADARVALUES", /^[0.,]+$/],
]);

/** The tags to remember: those that say something which the model does not. */
export function keepTags(context: Context, modelled: ReadonlySet<string>): KeptTag[] {
  const kept: KeptTag[] = [];
  for (const { name, values } of context.tags) {
    if (modelled.has(name)) continue;
    const text = values[0]?.trim() ?? "";
    // A blank tag still counts when it takes back an earlier one.
    const isNeedless = values.length < 2 && (text === "" || DEFAULT_VALUES.get(name)?.test(text));
    if (isNeedless && context.all(name).length === 1) continue;
    const tag: KeptTag = [name];
    for (const value of values)
      tag.push((value.includes("\r") ? value.replaceAll("\r", "") : value).trim());
    kept.push(tag);
  }
  return kept;
}

/** Gives a song or chart what is to be remembered as its `extra`, without what is empty. */
export function remember(owner: { extra?: Extra }, all: Record<string, unknown>): void {
  const ssc: Extra = {};
  for (const key in all) {
    const value = all[key];
    if (!value || (value as unknown[]).length === 0) continue;
    ssc[key] = value;
    owner.extra ??= { ssc };
  }
}

/** A tag whose whole value is the name of one file. */
export const FILE_TAG = /^(BANNER|BACKGROUND|PREVIEW(VID)?|(CD|DISC)IMAGE|CDTITLE|LYRICSPATH)$/;
/** A list of changes to the background or foreground. */
export const CHANGES_TAG = /^([BF]GCHANGES\d?|ANIMATIONS)$/;

/** The files that a tag names. A change without an extension is a folder or the game's own. */
export function filesOf(name: string, text = ""): string[] {
  const isChanges = CHANGES_TAG.test(name) || name === "INSTRUMENTTRACK";
  if (!isChanges && name !== "KEYSOUNDS") return text && FILE_TAG.test(name) ? [text] : [];
  return text
    .split(isChanges ? /[,=]/ : ",")
    .map((field) => field.trim())
    .filter((field) => (isChanges ? /\.[a-z]\w*$/i.test(field) : field));
}
