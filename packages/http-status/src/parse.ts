import { DEFAULT_LIMITS } from "@rhythmkit/chart";
import { isJsonObject, parseJson, unexpected } from "@rhythmkit/chart/format";
import { type EventName, NOTE_EVENTS, SECTIONS, type StatusMessage, withOwn } from "./messages.ts";

/** Sections that are null in menus. */
const NULLABLE = ["beatmap", "performance"];

/**
 * Reads the text of one message, for relaying it. It checks the event, the time and that the event
 * has exactly its own sections; the fields inside a section are taken on trust.
 * @throws ChartError for anything else.
 */
export function parseMessage(text: string): StatusMessage {
  const message = parseJson(text, DEFAULT_LIMITS);
  if (!isJsonObject(message)) throw unexpected("an object", message, "the top level");
  const { event, time, status } = message;
  if (!isEventName(event)) throw unexpected("an HTTP Status event", event, "event");
  if (!Number.isInteger(time)) throw unexpected("Unix milliseconds", time, "time");
  if (!isJsonObject(status)) throw unexpected("an object", status, "status");

  const [expected, actual] = [SECTIONS[event], Object.keys(status)];
  if (actual.length !== expected.length || expected.some((key, at) => key !== actual[at])) {
    throw unexpected(expected.join(", ") || "no sections", actual.join(", "), "status");
  }
  for (const key of expected) {
    const section = status[key];
    if (isJsonObject(section) || (section === null && NULLABLE.includes(key))) continue;
    throw unexpected("an object", section, `status.${key}`);
  }

  const detail = detailKey(event);
  if (detail && !isJsonObject(message[detail]))
    throw unexpected("an object", message[detail], detail);
  const { own, ...bare } = message as StatusMessage;
  return withOwn(bare as StatusMessage, own);
}

function isEventName(value: unknown): value is EventName {
  return typeof value === "string" && Object.hasOwn(SECTIONS, value);
}

function detailKey(event: EventName): string | undefined {
  if (event === "beatmapEvent") return event;
  return NOTE_EVENTS.some((name) => name === event) ? "noteCut" : undefined;
}
