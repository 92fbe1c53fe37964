import type { Field, Song } from "@rhythmkit/chart";
import { findBrokenAudio } from "../audio/check.ts";
import type { Database } from "../storage/database.ts";
import { runJob } from "../worker/client.ts";
import { type Bundled, listBundled } from "./bundled.ts";
import { describeAround, describeSong } from "./describe.ts";
import { DESCRIPTION_VERSION, type Entry } from "./entry.ts";
import { haveOtherMusic, haveSameNames, lookalikes } from "./same-song.ts";
import { byTitle, matching } from "./search.ts";
import { withEarlierFiles } from "./song-files.ts";
import { currentWarnings } from "./warnings.ts";

/** `randomUUID` is only there over HTTPS. */
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The bundled songs, followed by the imported ones. It sends `change`, also for another tab's doing. */
export class Library extends EventTarget {
  readonly #database: Database;
  readonly #bundled: Map<string, Bundled>;
  readonly #entries: Map<string, Entry>;
  #listed: Entry[] | undefined;

  static async open(database: Database): Promise<Library> {
    const library = new Library(database, await listBundled(), await database.all("entries"));
    void library.#describeOutdated();
    return library;
  }

  private constructor(database: Database, bundled: Bundled[], stored: Entry[]) {
    super();
    this.#database = database;
    this.#bundled = new Map(bundled.map((each) => [each.entry.key, each]));
    this.#entries = new Map(stored.map((entry) => [entry.key, entry]));
    database.watch("entries", (key, entry) => this.#list(key, entry));
  }

  /** The songs that match the query, or all of them. */
  search(query = ""): Entry[] {
    this.#listed ??= [
      ...[...this.#bundled.values()].map(({ entry }) => entry),
      ...[...this.#entries.values()].sort(byTitle),
    ];
    return matching(this.#listed, query);
  }

  /** An entry as it now is, unless it has been deleted. */
  get(key: string): Entry | undefined {
    return this.#bundled.get(key)?.entry ?? this.#entries.get(key);
  }

  isBundled({ key }: Entry): boolean {
    return this.#bundled.has(key);
  }

  /** Every chart that has this `playHash` on some field. */
  withHash(playHash: string): { entry: Entry; chart: number; field: Field }[] {
    return this.search().flatMap((entry) =>
      entry.charts.flatMap(({ hashes, lights }, chart) => {
        if (lights || !Object.values(hashes).includes(playHash)) return [];
        return { entry, chart, field: hashes.lanes === playHash ? "lanes" : "grid" };
      }),
    );
  }

  async load({ key, title }: Entry): Promise<Song> {
    const song = await (this.#bundled.get(key)?.load() ?? this.#database.get("songs", key));
    if (!song) throw new Error(`"${title}" is no longer in the browser's storage. Add it again.`);
    return song;
  }

  /** Adds a song. If it is here already, it keeps its place, its files and its corrected names. */
  async add(described: Omit<Entry, "key">, song: Song): Promise<Entry> {
    const fresh = { ...described, key: randomKey() };
    for (const old of lookalikes(fresh, this.#entries.values())) {
      const earlier = await this.#database.get("songs", old.key);
      if (!earlier) return this.save({ ...fresh, key: old.key }, song);
      const { key, hasChosenAudio, brokenAudio } = old;
      if (!hasChosenAudio && !brokenAudio?.length && haveOtherMusic(song, earlier)) continue;

      const { title, subtitle, artist } = haveSameNames(fresh, old) ? earlier : song;
      const named = { ...song, title, subtitle, artist };
      if (hasChosenAudio && earlier.audio) {
        named.audio = earlier.audio;
        named.assets = new Map([...song.assets].filter(([name]) => name !== earlier.audio));
      }
      return this.save({ ...fresh, key, hasChosenAudio }, withEarlierFiles(named, earlier));
    }
    return this.save(fresh, song);
  }

  /**
   * Adds a song from the editor just as it is. An imported song is never replaced: it gets one
   * edited copy beside it, which each later version replaces.
   * @param from The key of the song that was edited, or else something to know its draft by.
   */
  async addEdited(song: Song, from = randomKey()): Promise<Entry> {
    const key = this.get(from)?.isEdited ? from : `edited-${from}`;
    return this.save({ ...describeSong(song), key, warnings: [], isEdited: true }, song);
  }

  /** Stores a song whose charts are those of the entry, and whose names and files may be new. */
  async save(listed: Entry, song: Song): Promise<Entry> {
    const brokenAudio = await findBrokenAudio(song);
    const checked = { ...listed, ...describeAround(song), brokenAudio, unsaved: undefined };
    const entries = { ...checked, warnings: currentWarnings(checked, song) };
    const isSaved = await this.#database.put(listed.key, { entries, songs: song });
    const entry = isSaved ? entries : { ...entries, unsaved: true };
    this.#list(entry.key, entry);
    return entry;
  }

  async remove({ key }: Entry): Promise<void> {
    await this.#database.delete(key, ["entries", "songs"]);
    this.#list(key, undefined);
  }

  #list(key: string, entry: Entry | undefined): void {
    if (entry) this.#entries.set(key, entry);
    else this.#entries.delete(key);
    this.#listed = undefined;
    this.dispatchEvent(new Event("change"));
  }

  /** Rating a large library takes minutes, so it is done while the game is in use. */
  async #describeOutdated(): Promise<void> {
    const isOutdated = (entry?: Entry): entry is Entry =>
      entry !== undefined && (entry.version ?? 1) < DESCRIPTION_VERSION;
    const keys = [...this.#entries.values()].filter(isOutdated).map(({ key }) => key);
    if (keys.length === 0) return;
    for await (const { key, description } of runJob("describe", keys)) {
      const old = this.#entries.get(key);
      // It may have been deleted or added again in the meantime.
      if (!isOutdated(old)) continue;
      const entries = { ...old, ...description };
      this.#list(key, entries);
      await this.#database.put(key, { entries });
    }
  }
}
