import type { Song } from "@rhythmkit/chart";
import { safeFileName } from "@rhythmkit/chart/format";
import { indexCharts } from "@rhythmkit/convert";
import { type LoadedChart, loadChart } from "@rhythmkit/player";
import type { ChartPick, Match, Readiness, SongFile } from "@rhythmkit/versus";
import type { App } from "../app.ts";
import type { Entry } from "../library/entry.ts";
import { hueOf } from "../screens/cover.ts";
import { ask, runJob } from "../worker/client.ts";
import { SONG_FAILURES } from "./words.ts";

/** Gets one picked chart ready to play: from the library, or else from the host. */
export class PickedSong {
  readonly playHash: string;
  status: Exclude<Readiness, "ready" | "other-rules"> = "looking";
  /** Why it is `missing`. */
  problem = "";
  entry: Entry | undefined;
  isFromHost = false;
  loaded: LoadedChart | undefined;
  readonly #app: App;
  readonly #match: Match;
  readonly #changed: () => void;

  constructor(app: App, match: Match, pick: ChartPick, changed: () => void) {
    this.playHash = pick.playHash;
    this.#app = app;
    this.#match = match;
    this.#changed = changed;
    const isNamesake = ({ title, artist }: Entry) => title === pick.title && artist === pick.artist;
    const entry = entryWith(app, pick.playHash);
    if (entry) void this.#attempt(() => this.#load(entry));
    else if (app.library.search().some(isNamesake)) this.status = "other-version";
    else if (match.round?.isDue) this.status = "missing";
    else queueMicrotask(() => this.fetch());
  }

  fetch(): void {
    void this.#attempt(async () => {
      this.#become("fetching");
      const fetched = await this.#match.fetchSong();
      if ("failure" in fetched) throw new Error(SONG_FAILURES[fetched.failure]);
      this.isFromHost = true;
      this.#become("looking");
      await this.#load(await this.#import(fetched.file));
    });
  }

  /** The ordinary import, but only the picked song is kept, whatever else the host has sent. */
  async #import({ name, bytes }: SongFile): Promise<Entry> {
    const files = new Map([[safeFileName(name), new Blob([bytes])]]);
    let problem = "What the host sent does not hold the picked chart.";
    for await (const item of runJob("import", { files, options: {} })) {
      if ("error" in item) problem = `The host's file cannot be read: ${item.error.message}`;
      else if (
        item.entry.charts.some(({ hashes }) => Object.values(hashes).includes(this.playHash))
      ) {
        return this.#app.library.add(item.entry, item.song);
      }
    }
    throw new Error(problem);
  }

  async #load(entry: Entry): Promise<void> {
    this.entry = entry;
    const song: Song = { ...(await this.#app.library.load(entry)), hue: hueOf(entry) };
    const found = indexCharts([song]).find(this.playHash);
    if (!found) throw new Error("The song in your library has changed.");
    this.loaded = await loadChart(song, found.chart, this.#app.mixer);
    this.#become("loaded");
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.problem = (error as Error).message;
      this.#become("missing");
    }
  }

  #become(status: PickedSong["status"]): void {
    this.status = status;
    this.#changed();
  }
}

/** Several songs may hold one chart. The menu's own choice comes first, and then one with sound. */
function entryWith(app: App, playHash: string): Entry | undefined {
  const entries = app.library.withHash(playHash).map(({ entry }) => entry);
  const chosen = entries.find(({ key }) => key === app.choice?.entry.key);
  return chosen ?? entries.find(({ hasAudio }) => hasAudio) ?? entries[0];
}

/** The host's answer to a guest who lacks the song. */
export async function shareSong(app: App, playHash: string): Promise<SongFile | undefined> {
  const entry = entryWith(app, playHash);
  return entry && ask("share", { song: await app.library.load(entry), playHash });
}
