import type { Song } from "@rhythmkit/chart";
import { mainTempo } from "@rhythmkit/player";
import type { IDBPDatabase, IDBPTransaction } from "idb";
import type { Entry } from "../library/entry.ts";
import { taughtModifiers } from "../play/hints.ts";

type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** Takes the database from one version to the next. It may wait only for that transaction. */
type Migration = (database: IDBPDatabase, transaction: Upgrade) => void | Promise<void>;

/** The first makes version 1. Add one whenever a stored shape changes; never edit a released one. */
const MIGRATIONS: Migration[] = [
  (database) => {
    for (const name of ["entries", "songs", "records", "settings"]) {
      database.createObjectStore(name);
    }
  },
  // Version 2 lists each chart's own tempo, and the modifiers that a song's hints teach.
  async (_, transaction) => {
    const [entries, songs] = [transaction.objectStore("entries"), transaction.objectStore("songs")];
    for (const entry of (await entries.getAll()) as Entry[]) {
      const song: Song | undefined = await songs.get(entry.key);
      const charts = entry.charts.map((listed, index) => {
        const chart = song?.charts[index];
        return { ...listed, bpm: song && chart ? mainTempo(song, chart) : entry.bpm };
      });
      await entries.put({ ...entry, charts, suggested: song && taughtModifiers(song) }, entry.key);
    }
  },
];

export const VERSION = MIGRATIONS.length;

/** Runs the migrations that a database has not had. If one fails, the database stays as it was. */
export async function migrate(database: IDBPDatabase, from: number, transaction: Upgrade) {
  // Whoever is opening the database hears of an abort, so it need not be reported twice.
  transaction.done.catch(() => {});
  try {
    for (const migration of MIGRATIONS.slice(from)) await migration(database, transaction);
  } catch (error) {
    console.error(error);
    if (!transaction.error) transaction.abort();
  }
}
