import type { Bytes, Limits, ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  type Diagnostics,
  decodeText,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { type OsuDocument, type OsuSection, STABLE_VERSION } from "./document.ts";

/** A section that knows where its lines are. */
export interface PlacedSection extends OsuSection {
  /** Each line's offset in the text. */
  starts: number[];
}

export interface PlacedDocument extends OsuDocument {
  sections: PlacedSection[];
}

const VERSION = /^\s*osu file format v(\d{1,9})/;
export const KNOWN_SECTION = /^\[(General|Metadata|Difficulty|Events|TimingPoints|HitObjects)\]/m;

/**
 * Splits an `.osu` file into sections and lines, without interpreting them.
 * @throws ChartError for other text, or for a file past a limit.
 */
export function parseOsu(input: Bytes | string, options: ReadOptions = {}): OsuDocument {
  const { version, sections } = parsePlaced(input, options).document;
  return { version, sections: sections.map(({ name, lines }) => ({ name, lines })) };
}

export function parsePlaced(input: Bytes | string, options: ReadOptions, warnings?: Diagnostics) {
  const text = decodeText(input, options, warnings);
  return { text, document: splitSections(text, resolveLimits(options.limits)) };
}

export function splitSections(text: string, limits: Required<Limits>): PlacedDocument {
  const version = VERSION.exec(text)?.[1];
  if (!version && !KNOWN_SECTION.test(text)) {
    throw unexpected(
      '"osu file format v14"',
      text.trimStart().split(/[\r\n]/, 1)[0] || undefined,
      "line 1",
      "wrong-format",
    );
  }
  const sections: PlacedSection[] = [];
  const counts = { notes: 0, fields: 0 };
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  let section: PlacedSection | undefined;
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf(lineEnd, start);
    if (end < 0) end = text.length;
    const line = text.slice(start, end).trimEnd();
    if (line === "") continue;
    const isHeading = line.startsWith("[") && line.endsWith("]");
    const kind = section?.name === "HitObjects" && !isHeading ? "notes" : "fields";
    checkLimit(kind, ++counts[kind], limits);
    if (isHeading) {
      section = { name: line.slice(1, -1), lines: [], starts: [] };
      sections.push(section);
    } else if (section) {
      section.lines.push(line);
      section.starts.push(start);
    }
  }
  return { version: version ? Number(version) : STABLE_VERSION, sections };
}
