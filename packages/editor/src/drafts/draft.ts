import type { Song } from "@rhythmkit/chart";

/** The version of the stored shapes below. A change to them needs a new one, and a migration. */
export const DRAFT_VERSION = 1;

/** Besides the song as it was opened, and as it is now. */
const EARLIER_VERSIONS = 5;

/** What the list of drafts shows. The songs and their files are stored apart from it. */
export interface Draft {
  version: number;
  id: string;
  /** What the page calls the song that the draft began from. */
  origin?: string;
  title: string;
  /** Oldest first. The first is the song as it was opened, and the last is the present one. */
  saves: Save[];
}

export interface Save {
  /** New with every save, which is how a tab notices that another has saved since. */
  key: string;
  savedAt: number;
  notes: number;
  chartIndex: number;
  /** The playhead. */
  time: number;
}

/** A song as it is stored. Saves share their files, which are named here by their keys. */
export interface StoredSong {
  song: Omit<Song, "assets">;
  files: [name: string, key: string][];
}

/** One save's changes to the store. They are made together or not at all. */
export interface Write {
  draft: Draft;
  /** The key of the save that has to be the stored draft's last. None for a new draft. */
  after: string | undefined;
  songs: Map<string, StoredSong>;
  files: Map<string, Uint8Array>;
  /** The keys of songs to delete. */
  dropped: string[];
}

export interface DraftStore {
  list(): Promise<Draft[]>;
  /** Gives false, and writes nothing, when the draft has been saved or deleted elsewhere. */
  write(write: Write): Promise<boolean>;
  read(id: string, key: string): Promise<{ stored: StoredSong; files: Uint8Array[] }>;
  remove(id: string): Promise<void>;
}

/** Adds a save, either after the last one or in its place. The first is never dropped. */
export function addSave(saves: readonly Save[], save: Save, keepsLast: boolean): Save[] {
  const earlier = saves.slice(1, keepsLast ? undefined : -1).slice(-EARLIER_VERSIONS);
  return [...saves.slice(0, 1), ...earlier, save];
}

export const lastSave = ({ saves }: Draft) => saves.at(-1) as Save;

/** The key under which each file that was read from a draft, or written to one, is stored. */
export type FileKeys = Map<Uint8Array, string>;

/** @throws Error for a draft from a later release, which is left as it is. */
export async function loadSave(store: DraftStore, draft: Draft, save = lastSave(draft)) {
  if (draft.version > DRAFT_VERSION) {
    throw new Error(`“${draft.title}” was saved by a newer editor. Reload the page to get it.`);
  }
  const { stored, files } = await store.read(draft.id, save.key);
  const assets: Song["assets"] = new Map();
  const fileKeys: FileKeys = new Map();
  for (const [index, [name, key]] of stored.files.entries()) {
    assets.set(name, files[index] as Uint8Array);
    fileKeys.set(files[index] as Uint8Array, key);
  }
  return { song: { ...stored.song, assets }, fileKeys };
}
