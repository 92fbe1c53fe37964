import type { GridNote, Song } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import { FieldView, type Point } from "@rhythmkit/player";
import { between, deleteNotes, noteAt, placeNote } from "../model/notes.ts";
import type { Place } from "../model/rows.ts";
import { moveSelectedAcross } from "../model/selection.ts";
import { stepTime } from "../model/snap.ts";
import type { Note } from "../model/state.ts";
import { advance } from "./actions.ts";
import { h } from "./dom.ts";
import { type Drag, listenToDrags } from "./dragging.ts";
import { listenToWheel } from "./wheel.ts";
import type { Workspace } from "./workspace.ts";

/** How far outside the frame a note can be put with the pointer, in cells. */
const OFF_GRID_MARGIN = 0.75;
/** The pane is half as high as a game, and at full speed would show a beat or two. */
const SCROLL_SHARE = 0.6;
const MOST_LINES = 400;

/** The field as the player will see it, which takes notes too. */
export class FieldPane {
  readonly canvas = h("canvas", { className: "field-view", role: "img", ariaLabel: "Field" });
  readonly #work: Workspace;
  #shown: { view: FieldView; song: Song; index: number; pictures: unknown } | undefined;

  constructor(work: Workspace) {
    this.#work = work;
    listenToDrags(this.canvas, (event) => this.#press(event));
    listenToWheel(work, this.canvas);
  }

  get #view(): FieldView {
    const { state, playback } = this.#work;
    const { song, chart, chartIndex: index } = state;
    const { pictures } = playback.media;
    const shown = this.#shown;
    if (shown?.song === song && shown.index === index && shown.pictures === pictures)
      return shown.view;
    const lanes = chart.field === "lanes" ? chart.lanes : 0;
    const keyLabels = [..."1234567890"].slice(0, lanes);
    const scrollSpeed = (playback.playOptions.scrollSpeed ?? 1) * SCROLL_SHARE;
    const view = new FieldView(this.canvas, playback.loaded, {
      ...playback.playOptions,
      scrollSpeed,
      keyLabels,
    });
    this.#shown = { view, song, index, pictures };
    return view;
  }

  draw(): void {
    const { playback, state } = this.#work;
    this.#view.draw(playback.time, { selected: state.selection });
  }

  #press(event: PointerEvent): Drag | undefined {
    const work = this.#work;
    const target = work.state.chart.field === "grid" ? this.#onGrid(event) : this.#inLanes(event);
    if (!target) return undefined;
    const { time, place, note } = target;
    const erase = () => note && work.edit("Delete", (state) => deleteNotes(state, [note]));
    if (event.button === 2 || work.tool === "Erase") return { click: erase };
    if (event.button !== 0) return undefined;
    if (!note) {
      if (work.tool === "Select") return { click: () => work.history.select([]) };
      const click = () => {
        work.edit("Place", (state) => placeNote(state, time, place, work.brush));
        if (time === work.now) advance(work);
      };
      return { click };
    }

    if (!work.state.selection.has(note)) work.history.select([note]);
    const amend = work.history.gesture("Move");
    const move = (at: PointerEvent) => {
      const cell = this.#cellAt(at);
      const by =
        "lane" in note
          ? { lane: this.#view.laneAt(at) - note.lane }
          : { x: cell.x - note.x, y: cell.y - note.y };
      const margin = work.preferences.offGrid ? OFF_GRID_MARGIN : 0;
      amend((state) => moveSelectedAcross(state, by, margin));
    };
    return { move, longPress: erase };
  }

  #cellAt(pointer: Point): Point {
    const { x, y } = this.#view.cellAt(pointer);
    const fit = (at: number) =>
      this.#work.preferences.offGrid
        ? Math.round(clamp(at, -OFF_GRID_MARGIN, 2 + OFF_GRID_MARGIN) * 20) / 20
        : clamp(Math.round(at), 0, 2);
    return { x: fit(x), y: fit(y) };
  }

  #onGrid(pointer: Point): Target | undefined {
    const { now, state, preferences } = this.#work;
    const { x, y } = this.#view.cellAt(pointer);
    const here = between(state.chart.notes, now, now) as GridNote[];
    const note = here.findLast(
      (each) => Math.max(Math.abs(each.x - x), Math.abs(each.y - y)) < 0.5,
    );
    const isOutside = Math.max(Math.abs(x - 1), Math.abs(y - 1)) > 1.5;
    if (!note && isOutside && !preferences.offGrid) return undefined;
    return { time: now, place: this.#cellAt(pointer), note };
  }

  /** The lane under the pointer, at the nearest line from the playhead on. */
  #inLanes(pointer: Point): Target | undefined {
    const { now, state, preferences } = this.#work;
    const view = this.#view;
    const { left, top } = this.canvas.getBoundingClientRect();
    const across = pointer.x - left - view.layout.field.x;
    if (across < 0 || across > view.layout.field.width) return undefined;
    const place = { lane: view.laneAt(pointer), side: "notes" as const };
    const distance = (time: number) =>
      Math.abs(view.pixelOf({ time, lane: 0 }).y + top - pointer.y);
    let time = now;
    for (let steps = 1; steps < MOST_LINES; steps++) {
      const line = stepTime(state.beats, now, preferences.snap, steps);
      if (distance(line) < distance(time)) time = line;
    }
    return { time, place, note: noteAt(state.chart, time, place) };
  }
}

interface Target {
  time: number;
  place: Place;
  note: Note | undefined;
}
