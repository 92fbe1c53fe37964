import type { Splice } from "@rhythmkit/chart/format";
import type { SscTag } from "../document.ts";
import type { Sections } from "../parse.ts";
import { inFileOrder } from "../serialize.ts";
import { escapePart } from "../tokens.ts";
import { replaceTrimmed } from "./tag-numbers.ts";

/** One value as the file spells it, with spaces over its comments. */
export interface LocatedValue {
  start: number;
  text: string;
}

/** Where the tags of a file are, for changing them where they stand. */
export class LocatedTags {
  readonly #starts = new Map<SscTag, number>();
  readonly #songTags: SscTag[];
  readonly #newline: string;

  constructor(sections: Sections, text: string) {
    this.#songTags = sections.tags;
    this.#newline = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
    let offset = 0;
    for (const tag of inFileOrder(sections)) {
      const { before = "", parts = [], closed = true } = tag.source ?? {};
      this.#starts.set(tag, offset + before.length);
      offset += before.length + `#${parts.join(":")}${closed ? ";" : ""}`.length;
    }
  }

  valuesOf(tag: SscTag): LocatedValue[] {
    const [name = "", ...parts] = tag.source?.parts ?? [];
    let next = (this.#starts.get(tag) ?? 0) + `#${name}:`.length;
    return parts.map((part) => {
      const start = next;
      next += part.length + 1;
      return { start, text: part.replace(/\\.|\/\/[^\r\n]*/gs, blankComment) };
    });
  }

  /** Gives a tag one value in place of all that it has. */
  replace(tag: SscTag, value: string): Splice {
    const values = this.valuesOf(tag);
    const spelled = escapePart(value).replace(/\r?\n/g, this.#newline);
    if (values[0]) {
      const old = values.map(({ text }) => text).join(":");
      // In Shift JIS a letter may end in a backslash, which made the semicolon part of the value.
      const swallowed = tag.source?.closed === false && /;\s*$/.test(old) ? ";" : "";
      return replaceTrimmed(old, values[0].start, spelled + swallowed);
    }
    const end = (this.#starts.get(tag) ?? 0) + `#${tag.source?.parts[0]}`.length;
    return { start: end, end, text: `:${spelled}` };
  }

  /** Sets the song's tag that counts, or adds one on a line of its own. */
  set(name: string, value: string): Splice {
    const tag = this.#songTags.findLast((each) => each.name === name);
    if (tag) return this.replace(tag, value);
    // The game reads nothing that comes before `VERSION` by that version's rules.
    const [first, second] = this.#starts;
    const start = (first?.[0].name === "VERSION" && second ? second[1] : first?.[1]) ?? 0;
    return { start, end: start, text: `#${name}:${escapePart(value)};${this.#newline}` };
  }
}

const blankComment = (match: string) => (match.startsWith("//") ? " ".repeat(match.length) : match);
