import type { Database } from "./database.ts";

/** The highest score on one chart under one ruleset. */
export interface PersonalBest {
  playHash: string;
  ruleset: string;
  score: number;
  accuracy: number;
  rank: string;
  replay: Uint8Array;
}

/** Records go by `playHash`, so they outlive a song being renamed, converted or deleted. */
export class Records {
  readonly #database: Database;
  readonly #bests: Map<string, PersonalBest>;

  constructor(database: Database, stored: PersonalBest[]) {
    this.#database = database;
    this.#bests = new Map(stored.map((best) => [keyOf(best.playHash, best.ruleset), best]));
  }

  get(playHash: string, ruleset: string): PersonalBest | undefined {
    return this.#bests.get(keyOf(playHash, ruleset));
  }

  /** Keeps a play that beats the record, and tells whether it did. */
  async offer(play: PersonalBest): Promise<boolean> {
    const key = keyOf(play.playHash, play.ruleset);
    // Another tab may have set a record since this one opened.
    const known = await this.#database.get("records", key);
    const isBest = play.score > (known?.score ?? 0);
    if (!isBest) return false;
    this.#bests.set(key, play);
    await this.#database.put(key, { records: play });
    return true;
  }
}

const keyOf = (playHash: string, ruleset: string) => `${playHash} ${ruleset}`;
