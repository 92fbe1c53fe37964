import type { Point } from "@rhythmkit/player";
import { h } from "../dom.ts";
import { listenToDrags } from "../dragging.ts";
import { listenToWheel } from "../wheel.ts";
import type { Workspace } from "../workspace.ts";
import { Geometry, GUTTER, HEADER, RULER } from "./geometry.ts";
import { hitAt, pressTimeline, type Surface } from "./gestures.ts";
import { drawNote } from "./heads.ts";
import { drawLines, drawMarks } from "./lines.ts";
import { drawWaveform } from "./waveform.ts";

type Pen = CanvasRenderingContext2D;

const CELL_KEYS = "QWEASDZXC";
const CURSORS = { head: "move", body: "move", grip: "ew-resize" };

/** The song from left to right, past a playhead that stands still. */
export class TimelinePane implements Surface {
  readonly canvas = h("canvas", { className: "timeline", role: "img", ariaLabel: "Timeline" });
  box: Surface["box"];
  readonly #work: Workspace;

  constructor(work: Workspace) {
    this.#work = work;
    listenToDrags(this.canvas, (press) => pressTimeline(work, this, press));
    listenToWheel(work, this.canvas);
    this.canvas.onpointermove = (event) => {
      if (event.buttons === 0) this.canvas.style.cursor = this.#cursorAt(this.pointOf(event));
    };
  }

  get geometry(): Geometry {
    const { state, playback, preferences } = this.#work;
    const size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    return new Geometry(size, state.chart, playback.time, preferences.pixelsPerSecond);
  }

  pointOf({ x, y }: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  draw(): void {
    const { state, playback, preferences } = this.#work;
    const at = this.geometry;
    const pen = this.#clear(at);
    pen.font = "11px system-ui, sans-serif";
    pen.textBaseline = "middle";
    pen.textAlign = "left";
    drawRows(pen, at);
    for (const track of playback.media.tracks) drawWaveform(pen, at, track);
    if (playback.media.tracks.length === 0) {
      const news = playback.isLoading ? "Loading the music…" : "No music. Drop an audio file here.";
      pen.fillStyle = "#b1b1c9";
      pen.fillText(news, GUTTER + 10, (RULER + HEADER) / 2);
    }
    drawLines(pen, at, state, preferences.snap);
    drawMarks(pen, at, state);
    pen.fillStyle = "#ff5c7a";
    pen.fillRect(at.xOf(at.time) - 1, 0, 2, at.size.height);

    pen.font = "bold 13px system-ui, sans-serif";
    pen.textAlign = "center";
    for (const shown of at.shown()) drawNote(pen, at, shown, state.selection.has(shown.note));
    if (this.box) drawBox(pen, at, this.box);
    drawGutter(pen, at);
  }

  #cursorAt(point: Point): string {
    if (point.y < HEADER) return "grab";
    const hit = hitAt(this.geometry, this.#work.state, point);
    if (hit && this.#work.tool !== "Erase") return CURSORS[hit.part];
    return this.#work.tool === "Draw" ? "cell" : "crosshair";
  }

  #clear({ size, rows }: Geometry): Pen {
    const { canvas } = this;
    const [width, height] = [size.width, size.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.style.setProperty("--rows", String(rows.length));
    const pen = canvas.getContext("2d") as Pen;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, size.width, size.height);
    return pen;
  }
}

function drawRows(pen: Pen, at: Geometry): void {
  at.rows.forEach((place, row) => {
    const isTheirs = "side" in place && place.side === "opponent";
    // The grid's rows are shaded in threes, as they lie on the field.
    const isShaded = ("y" in place ? place.y : row) % 2 === 0;
    pen.fillStyle = `${isTheirs ? "#ff8ad8" : "#ffffff"}${isShaded ? "16" : "09"}`;
    pen.fillRect(0, HEADER + row * at.rowHeight, at.size.width, at.rowHeight - 1);
  });
}

function drawBox(pen: Pen, at: Geometry, { times, rows }: NonNullable<Surface["box"]>): void {
  const [left, right] = [at.xOf(times[0]), at.xOf(times[1])];
  const [top, bottom] = [at.yOf(Math.min(...rows) - 0.5), at.yOf(Math.max(...rows) + 0.5)];
  pen.fillStyle = "#5ee7ff30";
  pen.fillRect(left, top, right - left, bottom - top);
}

/** Names each row by the key that places a note in it. */
function drawGutter(pen: Pen, at: Geometry): void {
  pen.fillStyle = "#14142a";
  pen.fillRect(0, 0, GUTTER, at.size.height);
  at.rows.forEach((place, row) => {
    pen.fillStyle = "side" in place && place.side === "opponent" ? "#ff8ad8" : "#b1b1c9";
    pen.fillText("x" in place ? CELL_KEYS.charAt(row) : String(row + 1), GUTTER / 2, at.yOf(row));
  });
}
