import type { Song } from "@rhythmkit/chart";
import { randomId } from "../model/song.ts";
import {
  addSave,
  DRAFT_VERSION,
  type Draft,
  type DraftStore,
  type FileKeys,
  lastSave,
  loadSave,
  type Save,
  type Write,
} from "./draft.ts";

const VERSION_EVERY_MS = 2 * 60_000;

/** A song, and where the user is in it. */
export interface Work {
  song: Song;
  chartIndex: number;
  time: number;
}

/** A song to edit, and the draft that it came from if it did. */
export interface Opened extends Partial<Work> {
  song: Song;
  origin?: string;
  draft?: Draft;
  fileKeys?: FileKeys;
}

/** Keeps one tab's work as a draft with a few earlier versions. */
export class Saver {
  draft: Draft | undefined;
  readonly #store: DraftStore;
  readonly #opened: Opened;
  readonly #now: () => number;
  #fileKeys: FileKeys;
  /** When a save last became an earlier version. What another visit left always does. */
  #versionedAt = -Infinity;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: DraftStore, opened: Opened, now = Date.now) {
    this.draft = opened.draft;
    this.#store = store;
    this.#opened = opened;
    this.#now = now;
    this.#fileKeys = new Map(opened.fileKeys);
  }

  /** What the page calls the song that the work began from. */
  get origin(): string | undefined {
    return this.#opened.origin;
  }

  /**
   * Saves after any save that is under way. If another tab has saved the draft since, neither's work
   * is lost: this tab's becomes a draft of its own, and the answer is `"forked"`.
   * @param asVersion Keeps this save as an earlier version when the next one comes.
   */
  save(work: Work, asVersion = false): Promise<"saved" | "forked"> {
    const saving = this.#queue.then(async () => {
      const isSaved = await this.#write(work, this.draft, this.#fileKeys);
      if (!isSaved) await this.#write(work, undefined, new Map());
      if (asVersion) this.#versionedAt = -Infinity;
      return isSaved ? "saved" : "forked";
    });
    this.#queue = saving.catch(() => {});
    return saving;
  }

  async load(save: Save): Promise<Song> {
    const { song, fileKeys } = await loadSave(this.#store, this.draft as Draft, save);
    for (const [bytes, key] of fileKeys) this.#fileKeys.set(bytes, key);
    this.#versionedAt = -Infinity;
    return song;
  }

  async #write(work: Work, old: Draft | undefined, known: FileKeys): Promise<boolean> {
    const savedAt = this.#now();
    const fileKeys = new Map(known);
    const songs: Write["songs"] = new Map();
    const files: Write["files"] = new Map();
    const keyOf = (bytes: Uint8Array) => {
      const key = fileKeys.get(bytes) ?? randomId();
      if (!fileKeys.has(bytes)) files.set(key, bytes);
      fileKeys.set(bytes, key);
      return key;
    };
    const add = ({ assets, ...song }: Song): Save => {
      const key = randomId();
      songs.set(key, { song, files: [...assets].map(([name, bytes]) => [name, keyOf(bytes)]) });
      const notes = song.charts.reduce((sum, chart) => sum + chart.notes.length, 0);
      return { key, savedAt, notes, chartIndex: work.chartIndex, time: work.time };
    };

    const before = old?.saves ?? [add(this.#opened.song)];
    const keepsLast = savedAt - this.#versionedAt >= VERSION_EVERY_MS;
    const saves = addSave(before, add(work.song), keepsLast);
    const id = old?.id ?? randomId();
    const { origin } = this;
    const draft = { version: DRAFT_VERSION, id, origin, title: work.song.title, saves };
    const dropped = before.filter((save) => !saves.includes(save)).map(({ key }) => key);
    const after = old && lastSave(old).key;
    if (!(await this.#store.write({ draft, after, songs, files, dropped }))) return false;

    this.draft = draft;
    this.#fileKeys = fileKeys;
    if (keepsLast) this.#versionedAt = savedAt;
    return true;
  }
}
