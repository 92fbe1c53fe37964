import type { Bytes, Limits, ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  decodeText,
  describeValue,
  resolveLimits,
  toBytes,
  unexpected,
} from "@rhythmkit/chart/format";
import {
  isNotesTag,
  isSmChartTag,
  type SimfileFormat,
  type SscChart,
  type SscDocument,
  type SscTag,
} from "./document.ts";
import { replaceReturns, scanTags } from "./tokens.ts";

const TELLING_TAG = /^(TITLE|OFFSET|BPMS|NOTES2?|NOTEDATA)$/;

/**
 * Splits an `.ssc` or `.sm` into its tags, keeping every character for `serializeSsc`.
 * @throws ChartError when the text has none of a simfile's tags, or is past a limit.
 */
export function parseSsc(source: Bytes | string, options: ReadOptions = {}): SscDocument {
  const warnings = new Diagnostics();
  const text = decodeText(source, options, warnings);
  const input = typeof source === "string" ? source : toBytes(source);
  const document = parseText(text, resolveLimits(options.limits), warnings);
  const newline = text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
  const bom =
    input[0] === "\ufeff" || (input[0] === 0xef && input[1] === 0xbb && input[2] === 0xbf);
  return { ...document, bom, newline, warnings: warnings.list() };
}

/** A file's tags, sorted into the song's and each chart's. */
export type Sections = Omit<SscDocument, "bom" | "newline" | "warnings">;

export function parseText(text: string, limits: Required<Limits>, warnings: Diagnostics): Sections {
  const { tags: all, trailer } = scanTags(text, limits);
  if (!all.some(({ name }) => TELLING_TAG.test(name))) {
    throw unexpected("a simfile with #TITLE or #NOTES", text, "line 1", "wrong-format");
  }

  const format = formatOf(all);
  const tags: SscTag[] = [];
  const charts: SscChart[] = [];
  let open: SscChart | undefined;
  for (const tag of all) {
    if (!tag.source?.closed) {
      const where = describeValue(`#${tag.name}`);
      warnings.add("missing-semicolon", "A tag has no semicolon", where);
    }
    if (!open && (format === "sm" ? isNotesTag(tag) : tag.name === "NOTEDATA")) {
      open = { tags: [] };
      charts.push(open);
      checkLimit("charts", charts.length, limits);
    }
    if (!open && charts.length > 0) tag.afterCharts = charts.length;
    (open?.tags ?? tags).push(tag);
    if (isNotesTag(tag)) open = undefined;
  }
  return { format, tags, charts, trailer };
}

/** The charts tell the format. Without any, `VERSION` does. */
function formatOf(tags: SscTag[]): SimfileFormat {
  const telling = tags.find((tag) => tag.name === "NOTEDATA" || isSmChartTag(tag));
  if (telling) return isNotesTag(telling) ? "sm" : "ssc";
  return tags.some(({ name }) => name === "VERSION") ? "ssc" : "sm";
}

/** A file whose lines end in lone CRs, with LFs in their place. */
export function withLineFeeds(text: string): string {
  return text.includes("\n") ? text : replaceReturns(text, "\n");
}
