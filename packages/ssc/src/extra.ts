import type { Extra, LaneNote, Timing } from "@rhythmkit/chart";
import { TIMING_LISTS } from "./lists.ts";

/** A tag that the model has no field for: its name, then its values. */
export type KeptTag = [name: string, ...values: string[]];

export interface SongExtra {
  tags?: KeptTag[];
  /** The song's own timing, when no chart uses it. */
  timing?: Timing;
  asRead?: AsRead;
}

export interface ChartExtra {
  tags?: KeptTag[];
  /** When it is not the usual one for the lanes. */
  stepsType?: string;
  /** When the chart's name is something else. */
  difficulty?: string;
  ownTiming?: true;
  autoKeysounds?: AutoKeysound[];
  furtherColumns?: FurtherColumns;
  asRead?: AsRead;
}

/** What the kept tags were derived from, so that a writer can tell when one has gone stale. */
export interface AsRead {
  /** The names that the `TRANSLIT` tags spell. */
  names?: Partial<Record<SpelledField, string>>;
  /** The slowest and fastest tempo, for `DISPLAYBPM`. */
  tempos?: [number, number];
  /** The `notesChecksum`, for `RADARVALUES`. */
  notes?: number;
  /** The keysounds were given to the model, which has the last word on them from then on. */
  hasSounds?: true;
  /** A writer spells the rows otherwise than the file did, which changes the GrooveStats hash. */
  isRespelled?: true;
  /** The tempos as that hash took them, where the model's are not the same. */
  hashedTempos?: string;
}

/** What a lights chart has past its six lanes. */
export interface FurtherColumns {
  /** Of the whole chart. */
  columns: number;
  notes: LaneNote[];
}

export interface StepF2Details {
  /** A note is judged whatever its look. */
  look?: "invisible" | "sudden" | "vanishing";
  /** The cell itself says that the note is fake, wherever it is. */
  isFake?: true;
  /** Whose note it is in a co-op chart. Player 4's are plain. */
  coopPlayer?: 1 | 2 | 3;
}

export interface NoteExtra extends StepF2Details {
  /** An index into `KEYSOUNDS`. */
  keysound?: number;
  /** In a routine chart. */
  player?: 2;
}

/** A `K` in the rows: a sound that plays by itself. */
export interface AutoKeysound extends Pick<NoteExtra, "keysound" | "player"> {
  beat: number;
  lane: number;
}

export const SPELLED_FIELDS = ["title", "subtitle", "artist"] as const;
export type SpelledField = (typeof SPELLED_FIELDS)[number];
export const translitTag = (field: SpelledField) => `${field.toUpperCase()}TRANSLIT`;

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

/** Gives a song or chart what is to be remembered as its `extra`, without what is empty. */
export function remember(owner: { extra?: Extra }, all: SongExtra | ChartExtra): void {
  const ssc = withoutEmpty({ ...all, asRead: withoutEmpty({ ...all.asRead }) });
  if (ssc) owner.extra = { ssc };
}

function withoutEmpty(all: Extra): Extra | undefined {
  let kept: Extra | undefined;
  for (const key in all) {
    const value = all[key];
    if (!value || (Array.isArray(value) && value.length === 0)) continue;
    kept ??= {};
    kept[key] = value;
  }
  return kept;
}

/** A tag whose whole value is the name of one file. */
export const FILE_TAG = /^(BANNER|BACKGROUND|PREVIEW(VID)?|(CD|DISC)IMAGE|CDTITLE|LYRICSPATH)$/;
/** How the game knows a background that no tag names. */
export const BACKGROUND_NAME = /^(?=.*(background|bg\.)).*\.(png|jpe?g|gif|bmp)$/i;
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
