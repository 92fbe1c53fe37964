import { type Chart, DEFAULT_HUE, type GridNote, type LaneNote, type Song } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import { type Judge, listRulesets, nativeRuleset, type RulesetInfo } from "@rhythmkit/judge-core";
import { beatsOf } from "../clock/beats.ts";
import type { Point } from "../geometry.ts";
import { DEFAULT_SKIN, type Skin } from "../skin.ts";
import { drawBackdrop, drawWords } from "./backdrop.ts";
import { calmEvents } from "./calm.ts";
import { drawCast, hasCast } from "./cast.ts";
import type { Comfort, DrawOptions, ViewContext } from "./frame.ts";
import { GridField } from "./grid-field.ts";
import { drawHealth } from "./health.ts";
import { LaneField, type LaneOptions } from "./lane-field.ts";
import { centreOf } from "./lane-track.ts";
import { type Layout, layOut } from "./layout.ts";
import type { Pen } from "./paint.ts";
import { createStoryboard } from "./storyboard.ts";

/** A chart to draw. A `LoadedChart` is one. */
export interface ShownChart {
  song: Song;
  chart: Chart;
  /** By file name. Whatever is missing is not drawn. */
  pictures?: ReadonlyMap<string, ImageBitmap>;
}

/** Options of a `FieldView`. */
export interface ViewOptions extends Partial<Comfort>, LaneOptions {
  /** Changes to `DEFAULT_SKIN`. */
  skin?: Partial<Skin>;
  /** Shows the chart as this judge has it: mirrored, scaled, and in its ruleset's looks. */
  judge?: Judge;
  /** Keeps room for a score beside or above the field. Without it the field fills the canvas. */
  roomForFigures?: boolean;
}

/** Above this tempo the beat would be a strobe. */
const FASTEST_PULSE = 180;

/**
 * Draws a chart at any time, in any order, with or without a play. It holds no clock and listens to
 * nothing, so make a new one whenever the chart changes. Size the canvas with CSS.
 */
export class FieldView {
  readonly skin: Skin;
  readonly #context: ViewContext;
  readonly #field: GridField | LaneField;
  readonly #hasFigures: boolean;
  #layout: Layout | undefined;
  #last = { time: 0, zoom: 1, hue: "" };

  constructor(canvas: HTMLCanvasElement, shown: ShownChart, options: ViewOptions = {}) {
    const { song, pictures = new Map() } = shown;
    const { judge, reduceMotion = false, reduceFlashes = false } = options;
    const chart = judge ? ({ ...shown.chart, notes: judge.notes } as Chart) : shown.chart;
    const native = nativeRuleset(song, chart);
    const ruleset =
      judge?.ruleset ?? (listRulesets().find(({ name }) => name === native) as RulesetInfo);
    const rate = judge?.rate ?? 1;
    const events = reduceFlashes ? calmEvents(song.events, rate) : song.events;
    this.skin = { ...DEFAULT_SKIN, ...options.skin };
    this.#hasFigures = options.roomForFigures ?? false;
    this.#context = {
      pen: canvas.getContext("2d") as Pen,
      skin: this.skin,
      song,
      chart,
      pictures,
      beats: beatsOf(song, chart),
      storyboard: createStoryboard(events, song.hue ?? DEFAULT_HUE),
      ruleset,
      modifiers: ruleset.modifiers.filter(({ name }) => judge?.options.modifiers.includes(name)),
      rate,
      reduceMotion,
      reduceFlashes,
    };
    this.#field =
      chart.field === "grid"
        ? new GridField(this.#context, chart.notes)
        : new LaneField(this.#context, chart, options);
    // The sky is CSS, which costs nothing while its hue stands still.
    canvas.style.background = this.skin.sky;
  }

  /** Where things are at the canvas's present size. It is a new object only when that has changed. */
  get layout(): Layout {
    const { pen, chart } = this.#context;
    const { clientWidth: width, clientHeight: height } = pen.canvas;
    if (this.#layout?.width !== width || this.#layout.height !== height) {
      const needs = { chart, hasCast: hasCast(this.#context), hasFigures: this.#hasFigures };
      this.#layout = layOut(width, height, needs);
    }
    return this.#layout;
  }

  /** Draws the song at `time`. The pen is left in CSS pixels, for anything that goes on top. */
  draw(time: number, options: DrawOptions = {}): void {
    const context = this.#context;
    const { pen, chart, storyboard, reduceMotion, ruleset } = context;
    const { layout } = this;
    if (layout.width === 0 || layout.height === 0) return;
    const scene = storyboard.sceneAt(time);
    const zoom = reduceMotion ? 1 : Math.min(scene.zoom, layout.mostZoom);
    const frame = { ...options, layout, time, zoom, pulse: this.#pulseAt(time) };
    const hue = `${scene.hue.toFixed(3)}turn`;
    if (hue !== this.#last.hue) pen.canvas.style.setProperty("--hue", hue);
    this.#last = { time, zoom, hue };

    this.#clear(layout);
    drawBackdrop(context, frame, scene);
    pen.save();
    if (!reduceMotion) {
      pen.translate(scene.shake * 22 * Math.sin(time * 83), scene.shake * 16 * Math.cos(time * 67));
    }
    if (chart.field === "lanes") drawCast(context, chart, frame);
    drawWords(context, frame, scene);
    this.#field.draw(frame);
    pen.restore();
    if (options.play && ruleset.canFail) drawHealth(context, layout, options.play.judge);
    pen.globalAlpha = 1;
  }

  /** The cell, with its fraction, under a point of the window such as an event's `x` and `y`. */
  cellAt(pointer: Point): Point {
    const { x, y } = this.#onCanvas(pointer);
    const { field } = this.layout;
    const cell = (field.width / 3) * this.#last.zoom;
    return {
      x: 1 + (x - field.x - field.width / 2) / cell,
      y: 1 + (y - field.y - field.height / 2) / cell,
    };
  }

  /** The lane under a point of the window. The outer lanes reach to the canvas's edges. */
  laneAt(pointer: Point): number {
    const { chart } = this.#context;
    const { field } = this.layout;
    const lanes = chart.field === "lanes" ? chart.lanes : 1;
    const share = (this.#onCanvas(pointer).x - field.x) / field.width;
    return clamp(Math.floor(share * lanes), 0, lanes - 1);
  }

  /** Where on the canvas a cube lands, or where a lane note's head was in the last frame. */
  pixelOf(note: Pick<GridNote, "x" | "y"> | Pick<LaneNote, "time" | "lane" | "beat">): Point {
    const { field } = this.layout;
    if ("lane" in note) {
      const track = (this.#field as LaneField).layoutAt(field, this.#last.time);
      return { x: centreOf(note.lane, track), y: track.yOf(note.time, note.beat) };
    }
    const cell = (field.width / 3) * this.#last.zoom;
    return {
      x: field.x + field.width / 2 + (note.x - 1) * cell,
      y: field.y + field.height / 2 + (note.y - 1) * cell,
    };
  }

  #onCanvas({ x, y }: Point): Point {
    const { canvas } = this.#context.pen;
    const { left, top } = canvas.getBoundingClientRect();
    return { x: x - left - canvas.clientLeft, y: y - top - canvas.clientTop };
  }

  /** Also gives the canvas one pixel for each of the screen's. */
  #clear({ width, height }: Layout): void {
    const { pen } = this.#context;
    const { canvas } = pen;
    const [across, down] = [
      Math.round(width * devicePixelRatio),
      Math.round(height * devicePixelRatio),
    ];
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
      // A canvas that has no size in CSS would otherwise grow with its pixels on every frame.
      if (canvas.clientWidth !== width) canvas.style.width = `${width}px`;
      if (canvas.clientHeight !== height) canvas.style.height = `${height}px`;
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineJoin = pen.lineCap = "round";
  }

  #pulseAt(time: number): number {
    const { beats, rate, reduceFlashes } = this.#context;
    if (reduceFlashes) return 0;
    const beat = beats.beatAt(time);
    const bpm = beats.bpmAt(beat) * rate;
    const pulses = beat / 2 ** Math.max(0, Math.ceil(Math.log2(bpm / FASTEST_PULSE)));
    return (1 - (pulses - Math.floor(pulses))) ** 3;
  }
}
