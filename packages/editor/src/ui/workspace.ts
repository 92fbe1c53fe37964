import type { Format } from "@rhythmkit/chart/format";
import { READ_FORMATS } from "@rhythmkit/convert";
import type { Opened } from "../drafts/saver.ts";
import type { Clip } from "../model/clipboard.ts";
import { type Edit, History } from "../model/history.ts";
import { type Review, review } from "../model/review.ts";
import type { Brush } from "../model/shapes.ts";
import { snapTime } from "../model/snap.ts";
import { withAChart } from "../model/song.ts";
import { type State, stateOf } from "../model/state.ts";
import { Autosave } from "./autosave.ts";
import type { Host } from "./host.ts";
import { type OnChange, Playback } from "./playback.ts";
import { loadPreferences, type Preferences, storePreferences } from "./preferences.ts";

/** Lint and the rating read the whole chart, so they wait for a lull in the editing. */
const REVIEW_WAIT_MS = 200;

export type Tool = "Draw" | "Select" | "Erase";
export type Tab = "Notes" | "Timing" | "Charts" | "Song" | "Story" | "Problems";

/** One open song: what the timeline, the field, the panels and the keys all work on. */
export class Workspace {
  readonly history: History;
  readonly playback: Playback;
  readonly autosave: Autosave;
  preferences: Preferences;
  tool: Tool = "Draw";
  tab: Tab = "Notes";
  brush: Brush = { kind: "tap", size: 1, click: false };
  clip: Clip | undefined;
  /** The format whose game the problems are found for. */
  format: Format | undefined;
  review: Review | undefined;
  /** What was last heard in the music. */
  tempoNews = "";
  isTesting = false;
  readonly #onChange: OnChange;
  #reviewTimer = 0;

  constructor(
    readonly host: Host,
    opened: Opened,
    onChange: OnChange,
  ) {
    const state = stateOf(withAChart(opened.song), opened.chartIndex);
    this.#onChange = onChange;
    this.preferences = loadPreferences(host.storage);
    this.format = READ_FORMATS.find(({ id }) => id === state.song.source?.format);
    this.history = new History(state, (after, before) => this.#follow(after, before));
    this.playback = new Playback(host, state, onChange);
    this.playback.time = opened.time ?? state.chart.notes[0]?.time ?? state.timing.start;
    const work = () => ({ ...this.state, time: this.playback.time });
    this.autosave = new Autosave(host, opened, work, onChange);
    this.#reviewSoon();
  }

  get state(): State {
    return this.history.state;
  }

  /** The playhead, on the nearest line. */
  get now(): number {
    return this.snapped(this.playback.time);
  }

  snapped(time: number): number {
    return snapTime(this.state.beats, time, this.preferences.snap);
  }

  /** Makes one step of undo, or says why the edit cannot be made. */
  edit(label: string, edit: Edit): void {
    void this.host.attempt(() => this.history.edit(label, edit));
    this.refresh();
  }

  set(changes: Partial<Pick<Workspace, "tool" | "tab" | "brush" | "format" | "isTesting">>): void {
    Object.assign(this, changes);
    if ("format" in changes) this.#reviewSoon();
    this.refresh();
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    storePreferences(this.host.storage, this.preferences);
    this.refresh();
  }

  /** Has the screen brought up to date. */
  refresh(): void {
    this.#onChange();
  }

  #follow(state: State, before: State): void {
    if (state.song !== before.song) this.autosave.schedule();
    if (state.song !== before.song || state.chart !== before.chart) {
      this.playback.follow(state);
      this.#reviewSoon();
    }
    this.refresh();
  }

  #reviewSoon(): void {
    clearTimeout(this.#reviewTimer);
    this.#reviewTimer = window.setTimeout(() => {
      void this.host.attempt(() => {
        const fits = this.format?.fields.includes(this.state.chart.field);
        this.review = review(this.state, fits ? this.format : undefined);
        this.refresh();
      });
    }, REVIEW_WAIT_MS);
  }
}
