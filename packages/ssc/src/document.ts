import type { Diagnostic, Song } from "@rhythmkit/chart";

/** One `#NAME:value:value;`. */
export interface SscTag {
  /** In upper case. */
  name: string;
  /** Without escapes and comments, and not trimmed. */
  values: string[];
  /** How the file spelled the tag. It is used again for each part that still says the same. */
  source?: {
    /** Line ends, comments and other text since the previous tag. */
    before: string;
    /** The name, then each value. */
    parts: string[];
    /** Whether the tag had its semicolon. */
    closed: boolean;
  };
  /** On a song's tag that stands among or after the charts: how many charts come before it. */
  afterCharts?: number;
}

/** In an `.ssc`, the tags from `NOTEDATA` to `NOTES`. In an `.sm`, one `NOTES` tag of six values. */
export interface SscChart {
  tags: SscTag[];
}

/** A simfile in its own terms. `getTag` and `setTag` give its tags their types. */
export interface SscDocument {
  format: "ssc" | "sm";
  /** The song's tags, in file order. */
  tags: SscTag[];
  charts: SscChart[];
  /** Whether the file starts with a byte-order mark. */
  bom: boolean;
  /** The line end for new and changed tags. */
  newline: "\n" | "\r\n";
  /** The text after the last tag. */
  trailer: string;
  /** After `undecodable-text`, serializing does not give the damaged bytes back. */
  warnings: Diagnostic[];
}

export type SimfileFormat = SscDocument["format"];

/** The values of an `.sm` chart's `NOTES` tag, under the names that `.ssc` gives them. */
export const SM_FIELDS = [
  "STEPSTYPE",
  "DESCRIPTION",
  "DIFFICULTY",
  "METER",
  "RADARVALUES",
  "NOTES",
];

export const isNotesTag = ({ name }: SscTag) => name === "NOTES" || name === "NOTES2";
export const isSmChartTag = (tag: SscTag) =>
  isNotesTag(tag) && tag.values.length >= SM_FIELDS.length;

/** The first value of the last tag with this name, trimmed. */
export function textOf(tags: readonly SscTag[], name: string): string {
  return tags.findLast((tag) => tag.name === name)?.values[0]?.trim() ?? "";
}

export const isBlank = ({ values }: SscTag) => values.every((value) => value.trim() === "");

/** A chart's tags as an `.ssc` would have them, with the rows last. Undefined without rows. */
export function chartTags({ tags }: SscChart, format: SimfileFormat): SscTag[] | undefined {
  const last = tags.at(-1);
  if (format === "ssc") return last && isNotesTag(last) ? tags : undefined;
  if (!last || !isSmChartTag(last)) return undefined;
  return SM_FIELDS.map((name, i) => ({ name, values: [last.values[i]?.trim() ?? ""] }));
}

export const tag = (name: string, ...values: string[]): SscTag => ({ name, values });

/** Whether a song was read from an `.ssc` or an `.sm`. */
export const isFromSimfile = ({ source }: Song) =>
  source?.format === "ssc" || source?.format === "sm";
