import { type EditMapping, mediaKind, wholeMs } from "@rhythmkit/chart/format";
import { toFileName, toNumber, withoutComment } from "./values.ts";

/** A line of `[Events]` that the model has a place for. Times are milliseconds. */
export type ModelledEvent =
  | { type: "background"; file: string; offset: string }
  | { type: "video"; file: string; time: number }
  | { type: "sample"; file: string; time: number; layer: string; volume: number };

/** No line has more fields that are read. */
const MOST_FIELDS = 12;
const FIELD = /(?:"[^"]*"?)?[^,]*/y;

/** Splits at the commas that are outside a field's quotes. The last field may be the rest of a long line. */
export function fieldsOf(line: string): string[] {
  const fields: string[] = [];
  for (let start = 0; start <= line.length; start = FIELD.lastIndex + 1) {
    if (fields.length === MOST_FIELDS) return [...fields, line.slice(start)];
    FIELD.lastIndex = start;
    fields.push(FIELD.exec(line)?.[0] ?? "");
  }
  return fields;
}

export function parseEvent(line: string): ModelledEvent | undefined {
  if (!/^(0|1|5|Background|Video|Sample),/.test(line)) return undefined;
  const [type, start, third, ...rest] = fieldsOf(line);
  const time = toNumber(start);
  if (type === "5" || type === "Sample") {
    const [file, volume] = [toFileName(rest[0]), toNumber(rest[1] ?? "100")];
    return file && !Number.isNaN(time + volume)
      ? { type: "sample", file, time, layer: third ?? "0", volume }
      : undefined;
  }
  const file = toFileName(third);
  if (!file) return undefined;
  const isVideo = (type === "1" || type === "Video") && mediaKind(file) === "video";
  return isVideo
    ? { type: "video", file, time: time || 0 }
    : { type: "background", file, offset: rest.join(",") };
}

/** What a storyboard's line draws. An animation has `frames`, each in a numbered file. */
export function pictureOf(line: string): { file: string; frames?: number } | undefined {
  if (!/^(4|6|Sprite|Animation),/.test(line)) return undefined;
  const [type, , , name, , , frames] = fieldsOf(withoutComment(line));
  const file = toFileName(name);
  return type === "4" || type === "Sprite" ? { file } : { file, frames: toNumber(frames) || 0 };
}

/** Which fields of each kind of line are times. Any other indented line is a storyboard command. */
const TIME_FIELDS: [RegExp, number[]][] = [
  [/^(2|Break),/, [1, 2]],
  [/^(3|5|Colour|Sample),/, [1]],
  [/^[ _]L,/, [1]],
  [/^[ _][A-Z]{1,2},/, [2, 3]],
];

/** Moves a line's times. A video is a place in the audio, and what a loop holds counts from its start. */
export function moveEvent(line: string, mapping: EditMapping, lateBy = 0): string {
  if (!mapping.movesTimes && lateBy === 0) return line;
  const move = (ms: number) => wholeMs(mapping.time((ms + lateBy) / 1000));
  const scale = (ms: number) => Math.round(ms / mapping.rate);
  if (/^(1|Video),/.test(line)) return moveFields(line, [1], scale);
  if (/^(6|Animation),/.test(line)) return moveFields(line, [7], scale);
  if (/^[ _]{2}/.test(line)) return moveFields(line, [2, 3], scale);
  return moveFields(line, TIME_FIELDS.find(([kind]) => kind.test(line))?.[1] ?? [], move);
}

function moveFields(line: string, indices: number[], move: (ms: number) => number): string {
  const moveField = (field: string, index: number) => {
    const ms = indices.includes(index) ? toNumber(field) : Number.NaN;
    return Number.isNaN(ms) ? field : move(ms);
  };
  return fieldsOf(line).map(moveField).join(",");
}

/** Moves the editor's bookmarks, a list of times. */
export function moveBookmarks(list: string, mapping: EditMapping): string {
  return list.replace(/-?\d+/g, (ms) => String(wholeMs(mapping.time(Number(ms) / 1000))));
}
