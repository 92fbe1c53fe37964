import { DEFAULT_LIMITS, type Limits } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";
import { isNotesTag, type SscTag } from "./document.ts";

const COMMENT_OR_ESCAPE = /\/\/[^\n]*|\\(.?)/gs;
const NEEDS_ESCAPE = /[\\:;]|\/(?=\/)|(?<=\/)\/|#(?<=(?:^|[\r\n])[ \t]*#)/g;

/** What one part of a tag says. A part that runs into the next tag ends at its last word. */
export function unescapePart(part: string, isCutOff: boolean): string {
  const text = part.replace(COMMENT_OR_ESCAPE, "$1");
  return isCutOff ? text.trimEnd() : text;
}

/** Spells a value so that no text can end its tag, start another or open a comment. */
export function escapePart(value: string): string {
  return value.replace(NEEDS_ESCAPE, "\\$&");
}

/**
 * Splits a file into tags. Their sources and the trailer add up to the whole text. In a `.dwi`, a
 * backslash escapes nothing.
 */
export function scanTags(
  text: string,
  limits: Required<Limits>,
  hasEscapes = true,
): { tags: SscTag[]; trailer: string } {
  const tags: SscTag[] = [];
  const findSpecial = specialFinder(text, hasEscapes ? "#:;/\\" : "#:;/");
  const readPart = hasEscapes ? unescapePart : withoutComments;
  let before = "";
  /** The finished parts of the open tag. */
  let parts: string[] | undefined;
  /** Where the current part, or the text between tags, began. */
  let start = 0;
  let values: string[] = [];
  let name = "";
  /** Whether the current part has no escape or comment. */
  let isPlain = true;
  /** Values, comments and escapes: each costs memory. */
  let fields = 0;
  const countField = () => checkLimit("fields", ++fields, limits);

  const endPart = (open: string[], part: string, isCutOff: boolean) => {
    const text = isPlain ? part : readPart(part, isCutOff);
    if (open.length === 0) name = text.toUpperCase();
    else values.push(text);
    open.push(part);
    isPlain = true;
    start += isCutOff ? part.length : part.length + 1;
  };
  const endTag = (open: string[], end: number, closed: boolean) => {
    endPart(open, closed ? text.slice(start, end) : text.slice(start, end).trimEnd(), !closed);
    tags.push({ name, values, source: { before, parts: open, closed } });
    values = [];
    checkLimit("tags", tags.length, limits);
  };

  for (let at = findSpecial(0); at < text.length; at = findSpecial(at + 1)) {
    const character = text[at];
    if (character === "\\") {
      at++;
      countField();
      isPlain = false;
    } else if (character === "/") {
      if (text[at + 1] !== "/") continue;
      countField();
      isPlain = false;
      at = text.indexOf("\n", at);
      if (at < 0) break;
    } else if (character === "#") {
      if (parts ? !startsLine(text, at) : text[at + 1] === "#") continue;
      if (parts) endTag(parts, at, false);
      before = text.slice(start, at);
      parts = [];
      start = at + 1;
    } else if (parts && character === ":") {
      countField();
      endPart(parts, text.slice(start, at), false);
    } else if (parts) {
      endTag(parts, at, true);
      parts = undefined;
    }
  }
  if (parts) endTag(parts, text.length, false);
  const mostFields = limits.fields ?? DEFAULT_LIMITS.fields;
  if (fields + text.length > mostFields) checkListFields(tags, fields, limits);
  return { tags, trailer: text.slice(start) };
}

function withoutComments(part: string, isCutOff: boolean): string {
  const text = part.replace(/\/\/[^\n]*/g, "");
  return isCutOff ? text.trimEnd() : text;
}

/** Any tag but the rows may be split at its commas and equals signs. */
function checkListFields(tags: SscTag[], counted: number, limits: Limits): void {
  let fields = counted;
  for (const tag of tags) {
    for (const value of isNotesTag(tag) ? tag.values.slice(0, -1) : tag.values) {
      for (const _ of value.matchAll(/[,=]/g)) checkLimit("fields", ++fields, limits);
    }
  }
}

/** Finds the next special character. Across rows, an `indexOf` for each is far faster than a regex. */
function specialFinder(text: string, specials: string): (from: number) => number {
  const next = Array.from(specials, () => -1);
  return (from) => {
    let first = text.length;
    for (let i = 0; i < next.length; i++) {
      if ((next[i] as number) < from) {
        const at = text.indexOf(specials.charAt(i), from);
        next[i] = at < 0 ? text.length : at;
      }
      first = Math.min(first, next[i] as number);
    }
    return first;
  };
}

function startsLine(text: string, at: number): boolean {
  let previous = at - 1;
  while (text[previous] === " " || text[previous] === "\t") previous--;
  return text[previous] === "\n" || text[previous] === "\r";
}

const CHUNK_LENGTH = 65_536;

/** Replaces each carriage return, a chunk at a time: millions of matches at once exhaust the heap. */
export function replaceReturns(text: string, replacement: string): string {
  if (!text.includes("\r")) return text;
  let replaced = "";
  for (let at = 0; at < text.length; at += CHUNK_LENGTH) {
    replaced += text
      .slice(at, at + CHUNK_LENGTH)
      .split("\r")
      .join(replacement);
  }
  return replaced;
}
