/** `#DISPLAYBPM:180;`, `#DISPLAYBPM:90:270;` or `#DISPLAYBPM:*;`. */
export type DisplayBpm =
  { type: "fixed"; bpm: number } | { type: "range"; min: number; max: number } | { type: "random" };

/** One entry of `BGCHANGES` or `FGCHANGES`, its eleven values in order. */
export interface BackgroundChange {
  beat: number;
  /** A file or a folder. */
  file: string;
  rate: number;
  /** The old ways to ask for the CrossFade transition and two effects. */
  crossFade: boolean;
  stretchRewind: boolean;
  stretchNoLoop: boolean;
  effect: string;
  secondFile: string;
  transition: string;
  /** Such as `#ff7fcf` or `1.0^0.5^0.75`. */
  color: string;
  secondColor: string;
}

/** Modifiers that apply for a while. Times are in seconds. */
export interface Attack {
  time: number;
  length: number;
  mods: string;
}

type TextTag =
  | "TITLE"
  | "SUBTITLE"
  | "ARTIST"
  | "TITLETRANSLIT"
  | "SUBTITLETRANSLIT"
  | "ARTISTTRANSLIT"
  | "GENRE"
  | "ORIGIN"
  | "CREDIT"
  | "BANNER"
  | "BACKGROUND"
  | "PREVIEWVID"
  | "JACKET"
  | "CDIMAGE"
  | "DISCIMAGE"
  | "LYRICSPATH"
  | "CDTITLE"
  | "MUSIC"
  | "PREVIEW"
  | "NOTEDATA"
  | "CHARTNAME"
  | "STEPSTYPE"
  | "DESCRIPTION"
  | "CHARTSTYLE"
  | "DIFFICULTY"
  | "NOTES"
  | "NOTES2";
type NumberTag = "VERSION" | "OFFSET" | "SAMPLESTART" | "SAMPLELENGTH" | "LASTSECONDHINT" | "METER";
type ChangesTag = "BGCHANGES" | "BGCHANGES2" | "FGCHANGES";

/** The type of each tag's value. Lists are as the file gives them: not sorted, rounded or checked. */
export interface SscTagValues
  extends Record<TextTag, string>,
    Record<NumberTag, number>,
    Record<ChangesTag, BackgroundChange[]> {
  SELECTABLE: boolean;
  DISPLAYBPM: DisplayBpm;
  KEYSOUNDS: string[];
  ATTACKS: Attack[];
  RADARVALUES: number[];
  BPMS: { beat: number; bpm: number }[];
  STOPS: { beat: number; seconds: number }[];
  DELAYS: { beat: number; seconds: number }[];
  WARPS: { beat: number; beats: number }[];
  FAKES: { beat: number; beats: number }[];
  TIMESIGNATURES: { beat: number; numerator: number; denominator: number }[];
  TICKCOUNTS: { beat: number; ticks: number }[];
  COMBOS: { beat: number; hit: number; miss: number }[];
  SPEEDS: { beat: number; ratio: number; ramp: number; unit: "beats" | "seconds" }[];
  SCROLLS: { beat: number; ratio: number }[];
  LABELS: { beat: number; text: string }[];
}

/** The type of a tag's value by its name. A tag that StepMania does not define is text. */
export type SscTagValue<Name extends string> =
  Uppercase<Name> extends keyof SscTagValues ? SscTagValues[Uppercase<Name>] : string;
