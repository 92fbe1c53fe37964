import { ChartError, type LaneChart, type Song } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  type EditMapping,
  editMapping,
  newAudioName,
  type Probe,
  patchText,
  type ReaderOptions,
  type SongEdit,
  type Splice,
  wholeMs,
} from "@rhythmkit/chart/format";
import { numberOf } from "../document.ts";
import { moveMs, TIMED_LISTS } from "../extra.ts";
import { readQua } from "../read.ts";
import { quote } from "../serialize.ts";

/** A key, with the dash that starts a list's item if it has one, and the first word of its value. */
const LINE = /^(?<indent> *)(?<dash>- +)?(?:(?<key>\w+): *(?<value>\S*)|(?<empty>\{\}))/dgm;

/** Changes the values of one file, laid out as the game or any usual YAML writer does. */
export function rewriteQua(file: Probe, edit: SongEdit, options: ReaderOptions): Uint8Array {
  const { song } = readQua(file.bytes(), { ...options, fileName: file.name });
  const edited = applyEdit(song, edit);
  const mapping = editMapping(edited.charts[0] as LaneChart);
  const audio = newAudioName(edit, song.audio);
  const plan = (text: string) => [
    ...planHeader(text, edited, edit, audio),
    ...planLists(text, mapping),
  ];
  return patchText(file.bytes(), plan, options);
}

const lineEndOf = (text: string) => (text.includes("\r\n") ? "\r\n" : "\n");

function planHeader(
  text: string,
  song: Song,
  { set = {}, rate }: SongEdit,
  audio?: string,
): Splice[] {
  const movesPreview =
    song.previewStart !== undefined && (rate !== undefined || "previewStart" in set);
  const values = {
    Title: set.title === undefined ? undefined : quote(set.title),
    Artist: set.artist === undefined ? undefined : quote(set.artist),
    AudioFile: audio ? quote(audio) : undefined,
    SongPreviewTime: movesPreview ? wholeMs(song.previewStart ?? 0) : undefined,
  };
  return Object.entries(values).flatMap(([key, value]) => {
    if (value === undefined) return [];
    // A long value goes on over indented lines.
    const found = [...text.matchAll(new RegExp(`^${key}:.*(\\r?\\n +\\S.*)*`, "gm"))].at(-1);
    if (found)
      return { start: found.index, end: found.index + found[0].length, text: `${key}: ${value}` };
    const start = Math.max(text.search(/^\w+:/m), 0);
    return { start, end: start, text: `${key}: ${value}${lineEndOf(text)}` };
  });
}

/** A list of timed items that is being passed through. */
interface List {
  isWhole: boolean;
  /** Of its dashes, once the first is seen. */
  indent?: number;
  /** Gives the present item a `StartTime`, which the game leaves out when it is 0. */
  addStart?: Splice;
}

function planLists(text: string, mapping: EditMapping): Splice[] {
  if (mapping.isIdentity) return [];
  if (/^ *(- +|\w+: *\[\s*)\{ *\w/m.test(text)) {
    throw new ChartError(
      "invalid-value",
      "The map has lists in YAML's one-line style, which cannot be edited in place",
    );
  }
  const splices: Splice[] = [];
  const lineEnd = lineEndOf(text);
  let list: List | undefined;
  const endItem = () => {
    if (list?.addStart) splices.push(list.addStart);
    if (list) list.addStart = undefined;
  };

  for (const match of text.matchAll(LINE)) {
    const { indent = "", dash, key = "", value = "", empty } = match.groups ?? {};
    if (list && !dash && indent.length <= (list.indent ?? Infinity)) {
      endItem();
      list = undefined;
    }
    if (!list) {
      const isWhole = TIMED_LISTS.get(key);
      if (isWhole !== undefined) list = { isWhole };
      continue;
    }
    if (dash && indent.length === (list.indent ?? indent.length)) {
      endItem();
      list.indent = indent.length;
      const start = match.index + indent.length + dash.length;
      const ms = moveMs(0, mapping, list.isWhole);
      const rest = empty ? "" : lineEnd + " ".repeat(start - match.index);
      if (ms !== 0)
        list.addStart = {
          start,
          end: start + (empty?.length ?? 0),
          text: `StartTime: ${ms}${rest}`,
        };
    }
    if (key === "StartTime") list.addStart = undefined;
    const wanted = editValue(key, numberOf(value), mapping, list.isWhole);
    const [start = 0, end = 0] = match.indices?.groups?.value ?? [];
    if (Number.isFinite(wanted) && wanted !== numberOf(value))
      splices.push({ start, end, text: String(wanted) });
  }
  endItem();
  return splices;
}

function editValue(key: string, value: number, mapping: EditMapping, isWhole: boolean): number {
  if (key === "Lane") return mapping.lane(value - 1) + 1;
  if (!mapping.movesTimes) return value;
  if (key === "StartTime" || (key === "EndTime" && value > 0))
    return moveMs(value, mapping, isWhole);
  return key === "Bpm" && mapping.rate !== 1
    ? Number((value * mapping.rate).toPrecision(12))
    : value;
}
