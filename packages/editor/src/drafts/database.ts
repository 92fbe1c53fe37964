import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Draft, type DraftStore, lastSave, type StoredSong } from "./draft.ts";

type Key = [draft: string, key: string];

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
  songs: { key: Key; value: StoredSong };
  files: { key: Key; value: Uint8Array };
}

const STORES = ["drafts", "songs", "files"] as const;

/** Keeps drafts in IndexedDB. Each call connects anew, so one failure does not spoil the next. */
export function draftDatabase(name: string): DraftStore {
  async function connected<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>) {
    const database = await openDB<Schema>(name, 1, {
      upgrade(created) {
        for (const store of STORES) created.createObjectStore(store);
      },
    });
    return use(database).finally(() => database.close());
  }

  return {
    list: () => connected((database) => database.getAll("drafts")),

    write: ({ draft, after, songs, files, dropped }) =>
      connected(async (database) => {
        const transaction = database.transaction(STORES, "readwrite");
        const { id } = draft;
        const change = async () => {
          const stored = await transaction.objectStore("drafts").get(id);
          if ((stored && lastSave(stored).key) !== after) return false;
          // The draft itself goes last, so that it never names a song that was not written.
          for (const [key, bytes] of files) {
            // A view would be stored with all of its buffer, which may be a whole zip.
            await transaction.objectStore("files").put(bytes.slice(), [id, key]);
          }
          for (const [key, song] of songs)
            await transaction.objectStore("songs").put(song, [id, key]);
          await transaction.objectStore("drafts").put(draft, id);
          for (const key of dropped) await transaction.objectStore("songs").delete([id, key]);
          return true;
        };
        const [isWritten] = await Promise.all([change(), transaction.done]);
        return isWritten;
      }),

    read: (id, key) =>
      connected(async (database) => {
        const stored = await database.get("songs", [id, key]);
        if (!stored) throw new Error("That version has been replaced or deleted in another tab.");
        const files = stored.files.map(([, file]) => database.get("files", [id, file]));
        return { stored, files: (await Promise.all(files)) as Uint8Array[] };
      }),

    remove: (id) =>
      connected(async (database) => {
        const transaction = database.transaction(STORES, "readwrite");
        // A list sorts after every string.
        const own = IDBKeyRange.bound([id], [id, []]);
        await Promise.all([
          transaction.objectStore("drafts").delete(id),
          transaction.objectStore("songs").delete(own),
          transaction.objectStore("files").delete(own),
          transaction.done,
        ]);
      }),
  };
}
