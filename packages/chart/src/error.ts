/** The kinds of failure. Codes are stable; messages are for people and may change. */
export type ChartErrorCode =
  | "wrong-format"
  | "unsupported-version"
  | "truncated"
  | "invalid-json"
  | "invalid-value"
  | "invalid-zip"
  | "unsafe-path"
  | "missing-file"
  | "limit-exceeded"
  | "wrong-field"
  | "invalid-option"
  | "invalid-input"
  | "invalid-replay";

/** The one error that rhythmkit throws for bad input. Its message is one line, place included. */
export class ChartError extends Error {
  override readonly name = "ChartError";
  readonly code: ChartErrorCode;
  /** A byte offset, line or JSON path. */
  readonly where: string | undefined;

  constructor(code: ChartErrorCode, message: string, where?: string) {
    super(where ? `${message} (at ${where})` : message);
    this.code = code;
    this.where = where;
  }
}

const QUOTED_LENGTH = 60;

/** Makes a stranger's text safe for one line of a terminal: controls become spaces. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

/** Names a value for a message: short, on one line, and with text in quotes. */
export function describeValue(value: unknown): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  const shown = value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value;
  return `"${printable(shown)}"`;
}

/** The error for one wrong value: "Expected a number, got "x" (at notes[3].t)". */
export function unexpected(
  expected: string,
  actual: unknown,
  where?: string,
  code: ChartErrorCode = "invalid-value",
): ChartError {
  return new ChartError(code, `Expected ${expected}, got ${describeValue(actual)}`, where);
}
