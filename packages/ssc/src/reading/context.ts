import { type Diagnostics, describeValue } from "@rhythmkit/chart/format";
import type { SimfileFormat, SscTag } from "../document.ts";
import { fitsFloat, toNumber } from "../lists.ts";

/** The tags of a song or of one chart, and what reading them needs to know. */
export class Context {
  readonly #byName = new Map<string, SscTag[]>();

  constructor(
    readonly tags: SscTag[],
    readonly format: SimfileFormat,
    readonly warnings: Diagnostics,
    /** "the song" or "chart 2", for warnings. */
    readonly owner: string,
    /** The file's `VERSION`. */
    public version = Infinity,
  ) {
    for (const tag of tags) {
      const name = format === "sm" && tag.name === "FREEZES" ? "STOPS" : tag.name;
      const namesakes = this.#byName.get(name);
      if (namesakes) namesakes.push(tag);
      else this.#byName.set(name, [tag]);
    }
  }

  /** Every tag with this name. */
  all(name: string): SscTag[] {
    return this.#byName.get(name) ?? [];
  }

  /** The first value of the last tag with this name, trimmed. */
  text(name: string): string {
    return this.#byName.get(name)?.at(-1)?.values[0]?.trim() ?? "";
  }

  /** The number in a tag, or undefined when the tag is missing or blank. */
  number(name: string): number | undefined {
    const text = this.text(name);
    return text === "" ? undefined : this.toNumber(text, name);
  }

  /** Reads a number of the named tag, with a warning when it is not wholly one. */
  toNumber(text: string, name: string): number {
    const whole = Number(text);
    if (fitsFloat(whole)) return whole;
    const value = toNumber(text);
    this.warn("invalid-number", `${describeValue(text)} was read as ${value}`, name);
    return value;
  }

  warn(code: string, message: string, name: string): void {
    this.warnings.add(code, message, `#${name} of ${this.owner}`);
  }
}
