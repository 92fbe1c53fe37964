import { foldName } from "./file-names.ts";

/** Hands out names that differ from each other even where letter case does not count. */
export class UniqueNames {
  readonly #taken = new Set<string>();
  /** Where to go on counting for each wish, so that many equal wishes stay linear. */
  readonly #lastNumber = new Map<string, number>();
  readonly #numbered: (name: string, number: number) => string;

  /** `numbered` spells a name with a number, from 2 up. */
  constructor(numbered: (name: string, number: number) => string) {
    this.#numbered = numbered;
  }

  /** Takes the wish itself if it is free, or else the wish with the next free number. */
  claim(wish: string): string {
    let name = wish;
    let number = this.#lastNumber.get(foldName(wish)) ?? 1;
    while (!this.tryClaim([name])) name = this.#numbered(wish, ++number);
    this.#lastNumber.set(foldName(wish), number);
    return name;
  }

  /** Takes all of the names if all are free, and otherwise none. */
  tryClaim(names: string[]): boolean {
    if (names.some((name) => this.#taken.has(foldName(name)))) return false;
    for (const name of names) this.#taken.add(foldName(name));
    return true;
  }
}
