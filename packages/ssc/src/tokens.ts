import type { SscTag } from "./document.ts";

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

/** Splits a file into tags. Their sources and the trailer add up to the whole text. */
export function scanTags(text: string): { tags: SscTag[]; trailer: string } {
  const tags: SscTag[] = [];
  const findSpecial = specialFinder(text);
  let before = "";
  /** The finished parts of the open tag. */
  let parts: string[] | undefined;
  /** Where the current part, or the text between tags, began. */
  let start = 0;
  let values: string[] = [];
  let name = "";
  /** Whether the current part has no escape or comment. */
  let isPlain = true;

  const endPart = (open: string[], part: string, isCutOff: boolean) => {
    const text = isPlain ? part : unescapePart(part, isCutOff);
    if (open.push(part) > 1) values.push(text);
    else name = text.toUpperCase();
    isPlain = true;
    start += part.length + Number(!isCutOff);
  };
  const endTag = (open: string[], end: number, closed: boolean) => {
    endPart(open, closed ? text.slice(start, end) : text.slice(start, end).trimEnd(), !closed);
    tags.push({ name, values, source: { before, parts: open, closed } });
    values = [];
  };

  for (let at = findSpecial(0); at < text.length; at = findSpecial(at + 1)) {
    const character = text[at];
    if (character === "\\") {
      at++;
      isPlain = false;
    } else if (character === "/") {
      if (text[at + 1] !== "/") continue;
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
      endPart(parts, text.slice(start, at), false);
    } else if (parts) {
      endTag(parts, at, true);
      parts = undefined;
    }
  }
  if (parts) endTag(parts, text.length, false);
  return { tags, trailer: text.slice(start) };
}

/** Finds the next special character. Across rows, five `indexOf`s are far faster than one regex. */
function specialFinder(text: string): (from: number) => number {
  const specials = "#:;/\\";
  const next = [-1, -1, -1, -1, -1];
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
