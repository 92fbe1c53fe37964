import { DEFAULT_HUE } from "@rhythmkit/chart";
import type { Session } from "../play/session.ts";
import type { Stage } from "../play/setup.ts";
import type { Comfort } from "../storage/settings.ts";
import { clamp, type Pen, write } from "./paint.ts";
import { createStoryboard, type Scene, type Storyboard } from "./storyboard.ts";

/** What a field needs in order to draw itself once. Sizes are CSS pixels. */
export interface Frame {
  pen: Pen;
  /** Where the style sheet has put the field. */
  box: DOMRect;
  time: number;
  /** 1 on the beat, falling to 0. */
  pulse: number;
  zoom: number;
}

/** What stays the same through a play. */
export interface ViewContext {
  stage: Stage;
  session: Session;
  storyboard: Storyboard;
  comfort: Comfort;
}

/** The height of the screen for which storyboards give their pixels. */
const STORYBOARD_HEIGHT = 720;
/** Above this tempo the beat would be a strobe. */
const FASTEST_PULSE = 180;

/** The canvas: the storyboard, with a field drawn in the middle of it. */
export class View {
  readonly context: ViewContext;
  box = new DOMRect();
  zoom = 1;
  readonly #pen: Pen;
  #screen = new DOMRect();
  #hue = "";

  constructor(canvas: HTMLCanvasElement, context: Omit<ViewContext, "storyboard">) {
    const { events, hue = DEFAULT_HUE } = context.stage.song;
    this.context = { ...context, storyboard: createStoryboard(events, hue) };
    this.#pen = canvas.getContext("2d") as Pen;
  }

  /** Gives the canvas one pixel for each of the screen's, and finds the field. */
  measure(field: Element): void {
    const { canvas } = this.#pen;
    this.#screen = canvas.getBoundingClientRect();
    this.box = field.getBoundingClientRect();
    canvas.width = Math.round(this.#screen.width * devicePixelRatio);
    canvas.height = Math.round(this.#screen.height * devicePixelRatio);
  }

  draw(drawField: (frame: Frame) => void): void {
    const [pen, { box }, { width, height }] = [this.#pen, this, this.#screen];
    const { session, storyboard, comfort } = this.context;
    const { time } = session;
    const scene = storyboard.sceneAt(time);
    // However far a storyboard zooms, every cell stays within reach.
    const widest = Math.max(1, Math.min(width, height) / box.width);
    this.zoom = comfort.reduceMotion ? 1 : Math.min(scene.zoom, widest);

    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineJoin = pen.lineCap = "round";
    this.#drawBackdrop(scene);
    if (!comfort.reduceMotion) {
      pen.translate(scene.shake * 22 * Math.sin(time * 83), scene.shake * 16 * Math.cos(time * 67));
    }
    this.#drawWords(scene);
    drawField({ pen, box, time, pulse: this.#pulseAt(time), zoom: this.zoom });
  }

  #pulseAt(time: number): number {
    const { comfort, stage, session } = this.context;
    if (comfort.reduceFlashes) return 0;
    const beat = stage.beats.beatAt(time);
    const bpm = stage.beats.bpmAt(beat) * session.player.judge.rate;
    const pulses = beat / 2 ** Math.max(0, Math.ceil(Math.log2(bpm / FASTEST_PULSE)));
    return (1 - (pulses - Math.floor(pulses))) ** 3;
  }

  #drawBackdrop({ hue, images, flash }: Scene): void {
    const [pen, { width, height }] = [this.#pen, this.#screen];
    // The sky is a CSS gradient, which costs nothing while its hue stands still.
    if (this.#hue !== hue.toFixed(3)) {
      this.#hue = hue.toFixed(3);
      pen.canvas.parentElement?.style.setProperty("--hue", `${this.#hue}turn`);
    }
    for (const { file, opacity } of images) {
      const image = this.context.stage.pictures.get(file);
      if (!image) continue;
      const scale = Math.max(width / image.width, height / image.height);
      const [wide, high] = [image.width * scale, image.height * scale];
      pen.globalAlpha = opacity;
      pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
    }
    if (flash > 0 && !this.context.comfort.reduceFlashes) {
      pen.globalAlpha = flash * 0.7;
      pen.fillStyle = "white";
      pen.fillRect(0, 0, width, height);
    }
  }

  #drawWords({ words }: Scene): void {
    const [pen, { width, height }] = [this.#pen, this.#screen];
    const scale = Math.min(width, height) / STORYBOARD_HEIGHT;
    for (const { value, x = 0, y = 0, size = 96, color = "", opacity } of words) {
      pen.globalAlpha = opacity * 0.85;
      // A canvas ignores a colour that it cannot read, and Open Rhythm allows hex without the #.
      pen.fillStyle = "white";
      pen.fillStyle = `#${color}`;
      pen.fillStyle = color;
      const [left, top] = [width / 2 + x * scale, height / 2 + y * scale];
      write(pen, value.slice(0, 200), left, top, clamp(size, 8, 400) * scale);
    }
  }
}
