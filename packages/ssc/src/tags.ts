import { unexpected } from "@rhythmkit/chart/format";
import { codecFor } from "./codecs.ts";
import {
  isNotesTag,
  isSmChartTag,
  SM_FIELDS,
  type SscChart,
  type SscDocument,
  type SscTag,
} from "./document.ts";
import { MARKER_LISTS, TIMING_LISTS } from "./lists.ts";
import { inFileOrder } from "./serialize.ts";
import type { SscTagValue } from "./tag-values.ts";

type Section = SscDocument | SscChart;

const ALIASES = { NOTES2: "NOTES", FREEZES: "STOPS", ANIMATIONS: "BGCHANGES" };

function canonical(name: string): string {
  return Object.hasOwn(ALIASES, name) ? ALIASES[name as keyof typeof ALIASES] : name;
}

const tagsNamed = ({ tags }: Section, name: string) =>
  tags.filter((tag) => canonical(tag.name) === canonical(name));

/** The one tag of an `.sm` chart. */
function smNotesOf(section: Section): SscTag | undefined {
  const [first] = section.tags;
  return !("format" in section) && first && isSmChartTag(first) ? first : undefined;
}

/** The values that count for a name: those of the last tag, or of all where repeats add up. */
function valuesOf(section: Section, name: string): string[] | undefined {
  const smNotes = smNotesOf(section);
  if (smNotes) {
    const value = smNotes.values[SM_FIELDS.indexOf(canonical(name))];
    return value === undefined ? undefined : [value];
  }
  const found = tagsNamed(section, name);
  const isSm = "format" in section && section.format === "sm";
  const isList = TIMING_LISTS.includes(name) || MARKER_LISTS.includes(name);
  const addsUp = isList && !(isSm && (name === "BPMS" || name === "STOPS"));
  if (addsUp && found.length > 1) return [found.map(({ values }) => values[0]).join(",")];
  return found.at(-1)?.values;
}

/**
 * Reads a tag of a document or of one of its charts, as its type. A chart's tag does not fall back
 * on the song's. The fields of an `.sm` chart go by their `.ssc` names, such as `METER`.
 */
export function getTag<Name extends string>(
  section: SscDocument | SscChart,
  name: Name,
): SscTagValue<Name> | undefined {
  const key = canonical(name.toUpperCase());
  const values = valuesOf(section, key);
  return (values && codecFor(key).read(values)) as SscTagValue<Name> | undefined;
}

/**
 * Changes, adds or (with `undefined`) removes a tag in place. The rest of the file stays as it was.
 * @throws ChartError for a value that the tag cannot spell, or a tag that an `.sm` chart lacks.
 */
export function setTag<Name extends string>(
  section: SscDocument | SscChart,
  name: Name,
  value: SscTagValue<Name> | undefined,
): void {
  const key = name.toUpperCase();
  const values = value === undefined ? undefined : codecFor(canonical(key)).write(value);
  if (values && JSON.stringify(value) === JSON.stringify(getTag(section, name))) return;

  const smNotes = smNotesOf(section);
  const found = tagsNamed(section, key);
  const last = found.at(-1);
  if (smNotes) {
    setSmField(smNotes, key, values?.[0] ?? "");
  } else if (values && last) {
    last.values = isNotesTag(last) ? [withMarginsOf(last.values[0], values[0])] : values;
    removeTags(section, found.slice(0, -1));
  } else if (values) {
    // A chart's rows close it, and a song's new tag belongs before the charts.
    const isPast = (tag: SscTag) => ("format" in section ? tag.afterCharts : isNotesTag(tag));
    const index = section.tags.findIndex(isPast);
    section.tags.splice(index < 0 ? section.tags.length : index, 0, { name: key, values });
  } else {
    removeTags(section, found);
  }
}

function setSmField({ values }: SscTag, name: string, text: string): void {
  const index = SM_FIELDS.indexOf(canonical(name));
  if (index < 0) throw unexpected(`a field of an .sm chart (${SM_FIELDS.join(", ")})`, name);
  values[index] = withMarginsOf(values[index], text);
}

function withMarginsOf(old = "", text = ""): string {
  const start = old.length - old.trimStart().length;
  return old.slice(0, start) + text.trim() + old.slice(Math.max(old.trimEnd().length, start));
}

/** Comments in front of a removed tag stay where they are, by passing to whatever follows it. */
function removeTags(section: Section, tags: SscTag[]): void {
  const removed = new Set(tags);
  let comments = "";
  const withComments = (gap: string) => (/^\r?\n/.test(gap) ? comments.trimEnd() : comments) + gap;
  for (const tag of "format" in section ? inFileOrder(section) : section.tags) {
    if (!tag.source) continue;
    if (removed.has(tag)) {
      if (tag.source.before.trim()) comments = withComments(tag.source.before);
    } else {
      tag.source.before = withComments(tag.source.before);
      comments = "";
    }
  }
  if ("format" in section) section.trailer = withComments(section.trailer);
  section.tags = section.tags.filter((tag) => !removed.has(tag));
}
