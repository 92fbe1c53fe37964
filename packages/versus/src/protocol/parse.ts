import { ChartError, printable } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import type * as z from "zod/mini";
import { PROTOCOL_LIMITS, PROTOCOL_VERSION } from "./limits.ts";
import { ANY_JOIN, CLIENT_MESSAGE, RELAY_MESSAGE } from "./schemas.ts";
import type { ClientMessage, RelayMessage } from "./types.ts";

/**
 * Checks a message from a client. Unknown fields are dropped, and control characters become spaces.
 * @throws ChartError, with the code `unsupported-version` for another version's `join`.
 */
export function parseClientMessage(text: string): ClientMessage {
  const value = parseJson(text);
  const isJoin = (value as { type?: unknown } | null)?.type === "join";
  const version = isJoin ? check(ANY_JOIN, value).version : PROTOCOL_VERSION;
  if (version !== PROTOCOL_VERSION) {
    throw unexpected(`protocol ${PROTOCOL_VERSION}`, version, "version", "unsupported-version");
  }
  return check(CLIENT_MESSAGE, value);
}

/**
 * Checks a message from a relay, which is a stranger too.
 * @throws ChartError
 */
export function parseRelayMessage(text: string): RelayMessage {
  return check(RELAY_MESSAGE, parseJson(text));
}

export function check<Value>(schema: z.ZodMiniType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const where = printable(error.issues[0]?.path.join(".") ?? "") || undefined;
  throw new ChartError("invalid-value", "Expected a value that the versus protocol allows", where);
}

function parseJson(text: string): unknown {
  const most = PROTOCOL_LIMITS.messageBytes;
  if (text.length > most) {
    throw unexpected(`at most ${most} characters`, text.length, undefined, "limit-exceeded");
  }
  try {
    return JSON.parse(text);
  } catch {
    throw unexpected("JSON", text, undefined, "invalid-json");
  }
}

/** A stranger's or a user's text, cut to fit a message without splitting a character. */
export function fitText(text: string, length: number): string {
  return printable(text)
    .trim()
    .slice(0, length)
    .replace(/\p{Cs}/gu, "");
}
