import type { Bytes, ReadOptions } from "@rhythmkit/chart";
import { isJsonObject, type JsonObject } from "@rhythmkit/chart/format";
import { attempt, parseObject, unwrap } from "./parse-object.ts";

/** Tells the three kinds of JSON in a song's folder apart by content. Anything else gives undefined. */
export function fnfFileKind(
  input: Bytes | string,
  options: ReadOptions = {},
): "chart" | "metadata" | "events" | undefined {
  const root = attempt(() => parseObject(input, options));
  if (!root) return undefined;
  if (isCodenameChart(root) || isPsychV2(unwrap(root))) return "chart";
  if (isVSliceMetadata(root) || isCodenameMeta(root)) return "metadata";
  const { notes, events } = unwrap(root);
  if (isJsonObject(notes)) return Object.values(notes).every(Array.isArray) ? "chart" : undefined;

  const [event] = Array.isArray(events) ? events : [];
  const hasEvents = Array.isArray(event) || Array.isArray(event?.params);
  if (!Array.isArray(notes)) return hasEvents ? "events" : undefined;
  const entries = notes.flatMap((section) => section?.sectionNotes ?? []);
  if (entries.some((entry) => Array.isArray(entry) && isPlayable(entry))) return "chart";
  if (hasEvents || entries.length > 0) return "events";
  return root.song !== undefined && notes.every((each) => each?.sectionNotes) ? "chart" : undefined;
}

export const isPlayable = (entry: unknown[]) => typeof entry[1] === "number" && entry[1] >= 0;

export const isVSliceMetadata = (root: JsonObject) => !unwrap(root).notes && "timeChanges" in root;

export function isCodenameChart({ codenameChart, strumLines, notes }: JsonObject): boolean {
  return (
    codenameChart === true || codenameChart === "true" || (Array.isArray(strumLines) && !notes)
  );
}

export function isCodenameMeta(root: JsonObject): boolean {
  if (unwrap(root).notes || "timeChanges" in root) return false;
  return "displayName" in root || ("bpm" in root && ("name" in root || "difficulties" in root));
}

/** Plus Engine keeps the label on a chart that it has turned back into sections. */
export function isPsychV2({ format, notes }: JsonObject): boolean {
  return format === "psych_v2" && Array.isArray(notes) && !notes[0]?.sectionNotes;
}
