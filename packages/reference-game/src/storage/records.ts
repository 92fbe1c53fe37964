import type { Database } from "./database.ts";
import type { PersonalBest, Terms } from "./personal-best.ts";

/** What became of a play that was offered: it set the record, or `best` stands. */
export interface RecordNews {
  isBest: boolean;
  best?: PersonalBest;
}

/** Records go by `playHash`, so they outlive a song being renamed, converted or deleted. */
export class Records extends EventTarget {
  readonly #database: Database;
  readonly #bests: Map<string, PersonalBest>;

  constructor(database: Database, stored: PersonalBest[]) {
    super();
    this.#database = database;
    this.#bests = new Map(stored.map((best) => [keyOf(best), best]));
  }

  get(terms: Terms): PersonalBest | undefined {
    return this.#bests.get(keyOf(terms));
  }

  /** The record under the latest revision before that of `terms` which has one. */
  earlier(terms: Terms): PersonalBest | undefined {
    for (let revision = (terms.revision ?? 1) - 1; revision > 0; revision--) {
      const best = this.get({ ...terms, revision });
      if (best) return best;
    }
    return undefined;
  }

  /** Takes in a record that another tab has set. */
  learn(best: PersonalBest): void {
    if (best.score > (this.get(best)?.score ?? 0)) this.#bests.set(keyOf(best), best);
    this.dispatchEvent(new Event("change"));
  }

  /** Keeps a play that beats the record. The menu may ask for it before the storage has answered. */
  async offer(play: PersonalBest): Promise<RecordNews> {
    const key = keyOf(play);
    const remembered = this.#bests.get(key);
    if (play.score > (remembered?.score ?? 0)) this.#bests.set(key, play);
    // Another tab may have set a record since this one opened.
    const known = await this.#database.get("records", key);
    if (play.score <= (known?.score ?? 0)) {
      if (known) this.#bests.set(key, known);
      return { isBest: false, best: known };
    }
    await this.#database.put(key, { records: play });
    return { isBest: true, best: play };
  }
}

/** Records of revision 1 at the usual rate keep the key that the first release gave them. */
function keyOf({ playHash, ruleset, revision = 1, rate = 1 }: Terms): string {
  const key = `${playHash} ${ruleset}`;
  return revision === 1 && rate === 1 ? key : `${key} ${revision} ${rate}`;
}
