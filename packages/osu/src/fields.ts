import { LARGEST, toNumber } from "./values.ts";

const COMMA = 44;
const ZERO = 48;

/**
 * Takes the fields of a line one by one. Past the last, there is no text and no number. Most fields
 * are plain digits, and adding those up where they lie takes nearly a quarter off the first read of a
 * map, against `split` and `Number`.
 */
export class Fields {
  #at = 0;

  constructor(readonly line: string) {}

  get isFinished(): boolean {
    return this.#at > this.line.length;
  }

  text(): string | undefined {
    if (this.isFinished) return undefined;
    const start = this.#at;
    const comma = this.line.indexOf(",", start);
    const end = comma < 0 ? this.line.length : comma;
    this.#at = end + 1;
    return this.line.slice(start, end);
  }

  /** What `toNumber` gives for the text of the field. */
  number(largest = LARGEST): number {
    const { line } = this;
    const start = this.#at;
    let value = 0;
    let at = start;
    for (; at < line.length; at++) {
      const code = line.charCodeAt(at);
      if (code === COMMA) break;
      if (code < ZERO || code > ZERO + 9) return toNumber(this.text(), largest);
      value = value * 10 + (code - ZERO);
    }
    this.#at = at + 1;
    return at > start && value <= largest ? value : Number.NaN;
  }

  /** `usual` stands in for a field that the line does not have. */
  integer(usual = Number.NaN): number {
    const value = this.isFinished ? usual : this.number();
    return Number.isInteger(value) ? value : Number.NaN;
  }
}
