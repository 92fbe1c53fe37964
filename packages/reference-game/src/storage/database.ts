import type { Song } from "@rhythmkit/chart";
import { type IDBPDatabase, openDB } from "idb";
import type { Entry } from "../library/entry.ts";
import { migrate, VERSION } from "./migrations.ts";
import type { PersonalBest } from "./personal-best.ts";
import type { Settings } from "./settings.ts";

interface Stores {
  entries: Entry;
  songs: Song;
  records: PersonalBest;
  settings: Partial<Settings>;
}

interface Change {
  key: string;
  names: (keyof Stores)[];
}

const STORES = ["entries", "songs", "records", "settings"] satisfies (keyof Stores)[];

/** IndexedDB, with memory behind it: what cannot be stored lasts until the page is closed. */
export class Database {
  readonly #stored: IDBPDatabase | undefined;
  readonly #report: (problem: string) => void;
  readonly #otherTabs = new BroadcastChannel("rhythmkit");
  readonly #unsaved: { [Name in keyof Stores]: Map<string, Stores[Name]> } = {
    entries: new Map(),
    songs: new Map(),
    records: new Map(),
    settings: new Map(),
  };

  static async open(report: (problem: string) => void): Promise<Database> {
    try {
      const stored = await openDB("rhythmkit", VERSION, {
        upgrade: (database, from, _to, transaction) => migrate(database, from, transaction),
        // A newer version of the game is waiting in another tab.
        blocking: () => stored.close(),
      });
      return new Database(stored, report);
    } catch (error) {
      report(explain(error));
      return new Database(undefined, report);
    }
  }

  private constructor(stored: IDBPDatabase | undefined, report: (problem: string) => void) {
    this.#stored = stored;
    this.#report = report;
  }

  async get<Name extends keyof Stores>(name: Name, key: string): Promise<Stores[Name] | undefined> {
    return this.#unsaved[name].get(key) ?? this.#attempt((stored) => stored.get(name, key));
  }

  /** What earlier visits stored. */
  async all<Name extends keyof Stores>(name: Name): Promise<Stores[Name][]> {
    return (await this.#attempt((stored) => stored.getAll(name))) ?? [];
  }

  /** Stores values under one key: all of them, or none. Tells whether they will outlast the page. */
  async put(key: string, values: Partial<Stores>): Promise<boolean> {
    const names = STORES.filter((name) => values[name]);
    for (const name of names) this.#keep(name, key, values[name] as Stores[typeof name]);
    const isSaved = await this.#attempt(async (stored) => {
      const transaction = stored.transaction(names, "readwrite");
      const writes = names.map(async (name) =>
        transaction.objectStore(name).put(values[name], key),
      );
      await Promise.all([...writes, transaction.done]);
      for (const name of names) this.#unsaved[name].delete(key);
      this.#announce(key, names);
      return true;
    });
    return isSaved ?? false;
  }

  /** Changes some of the settings, and leaves the others as they are stored, whichever tab did that. */
  async changeSettings(changes: Partial<Settings>): Promise<void> {
    await this.#attempt(async (stored) => {
      const { store, done } = stored.transaction("settings", "readwrite");
      const write = async () =>
        store.put({ ...(await store.get("settings")), ...changes }, "settings");
      await Promise.all([write(), done]);
      this.#announce("settings", ["settings"]);
    });
  }

  /** Tells of each value that another tab stores or deletes. */
  watch<Name extends keyof Stores>(
    name: Name,
    listener: (key: string, value: Stores[Name] | undefined) => void,
  ): void {
    this.#otherTabs.addEventListener("message", async ({ data }: MessageEvent<Change>) => {
      if (data.names.includes(name)) listener(data.key, await this.get(name, data.key));
    });
  }

  async delete(key: string, names: (keyof Stores)[]): Promise<void> {
    for (const name of names) {
      this.#unsaved[name].delete(key);
      await this.#attempt((stored) => stored.delete(name, key));
    }
    this.#announce(key, names);
  }

  #announce(key: string, names: (keyof Stores)[]): void {
    this.#otherTabs.postMessage({ key, names } satisfies Change);
  }

  #keep<Name extends keyof Stores>(name: Name, key: string, value: Stores[Name]): void {
    this.#unsaved[name].set(key, value);
  }

  async #attempt<Value>(use: (stored: IDBPDatabase) => Promise<Value>) {
    try {
      return this.#stored && (await use(this.#stored));
    } catch (error) {
      this.#report(explain(error));
      return undefined;
    }
  }
}

function explain(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  const cause =
    name === "QuotaExceededError"
      ? "is full"
      : name === "VersionError"
        ? "belongs to a newer version of the game"
        : "is unavailable";
  return `The browser's storage ${cause}. You can still play, but new songs, records and settings last only until you close the page.`;
}
