import { type Chart, lastIndexAtMost, type Song } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import type { Judge } from "@rhythmkit/judge-core";
import { Mixer } from "./audio/mixer.ts";
import { Emitter } from "./emitter.ts";
import { listenToDevices } from "./input/devices.ts";
import { defaultKeys, keyLabel } from "./input/keys.ts";
import { listenForPause } from "./input/pause.ts";
import type { LoadedChart } from "./load.ts";
import { type PlayerOptions, resolvePlay } from "./options.ts";
import { Session } from "./play/session.ts";
import type { Outcome, PlayerEvents, Rival, RivalOptions } from "./play/types.ts";
import { drawFigures } from "./render/figures.ts";
import type { Pen } from "./render/paint.ts";
import { openVideo, type Video } from "./render/video.ts";
import { FieldView } from "./render/view.ts";
import { inTurn } from "./skin.ts";

const HINT_SECONDS = 5;
/** A hidden page gets no frames, so a play that cannot pause is moved on by a timer. */
const HIDDEN_TICK_MS = 250;

/** A chart being played or watched on a canvas. It starts at once, and runs until it is destroyed. */
export class Player extends Emitter<PlayerEvents> {
  readonly song: Song;
  /** What is judged: the chart that was given, less any notes before `from`. Events index it. */
  readonly chart: Chart;
  readonly view: FieldView;
  /** The sounds and pictures that this browser could not decode. The chart plays without them. */
  readonly undecodable: readonly string[];
  readonly #session: Session;
  readonly #options: PlayerOptions;
  readonly #pen: Pen;
  readonly #video: Video | undefined;
  readonly #alive = new AbortController();
  readonly #pollDevices: (timeStamp: number) => void;
  #state: "playing" | "paused" | "ended" = "playing";

  /** @throws ChartError for a malformed chart or rules. */
  constructor(canvas: HTMLCanvasElement, given: LoadedChart, options: PlayerOptions = {}) {
    super();
    const { loaded, rules } = resolvePlay(given, options);
    const { song, chart } = loaded;
    const { signal } = this.#alive;
    const { mixer = new Mixer(), pointer } = options;
    this.song = song;
    this.chart = chart;
    this.undecodable = loaded.undecodable;
    this.#options = options;
    this.#pen = canvas.getContext("2d") as Pen;
    this.#session = new Session(loaded, mixer, { ...options, rules }, (name, value) =>
      this.emit(name, value),
    );

    const keys = chart.field === "lanes" ? (options.keys ?? defaultKeys(chart.lanes)) : [];
    const { keyLabels = keys.map(keyLabel) } = options;
    const shown = { ...options, keyLabels, judge: this.judge, roomForFigures: true };
    this.view = new FieldView(canvas, loaded, shown);
    const video = options.reduceMotion ? undefined : song.assets.get(song.video ?? "");
    const onFail = () => this.emit("undecodable", song.video ?? "");
    const open = options.openVideo ?? openVideo;
    this.#video = video && open(video, this.#session.transport.clock.rate, onFail);

    const onStart = options.canPause === false ? undefined : listenForPause(this, canvas, signal);
    const devices = { surface: canvas, view: this.view, keys, pointer, onStart, signal };
    this.#pollDevices = listenToDevices(this.#session.controls, devices);
    addEventListener("blur", () => this.#session.controls.loseFocus(), { signal });

    const timer = setInterval(
      () => document.hidden && this.#step(performance.now()),
      HIDDEN_TICK_MS,
    );
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      if (!options.mixer) mixer.close();
    });
    requestAnimationFrame(this.#frame);
  }

  /** The live standing. After a seek back it is a new judge. */
  get judge(): Judge {
    return this.#session.player.judge;
  }

  /** In song seconds, like `endTime`. */
  get time(): number {
    return this.#session.transport.time;
  }

  /** When the music, the storyboard and both sides' notes are all over. */
  get endTime(): number {
    return this.#session.span.end;
  }

  get isPaused(): boolean {
    return this.#state === "paused";
  }

  /** There from `finish` on. */
  get outcome(): Outcome | undefined {
    return this.#session.outcome;
  }

  get rivals(): readonly Rival[] {
    return this.#session.rivals;
  }

  /** The number that the count-in has reached, or 0. */
  get count(): number {
    return this.#session.transport.countAt(performance.now());
  }

  /** The song's teaching text for this moment, or "". */
  get hint(): string {
    const { hints } = this.song;
    const latest = hints[lastIndexAtMost(hints, this.time, ({ time }) => time)];
    return latest && this.time < latest.time + HINT_SECONDS ? latest.text : "";
  }

  /** What `skip` would pass over now, if anything. */
  get skippable(): "intro" | "outro" | undefined {
    const part = this.#state === "ended" ? undefined : this.#session.skippable;
    // Those who start on one instant must stay together.
    return part === "intro" && this.#options.startAt !== undefined ? undefined : part;
  }

  /** Shows someone beside the player. Their rules default to the player's. */
  addRival({ colour, ...rival }: RivalOptions = {}): Rival {
    const next = inTurn(this.view.skin.rivals, this.#session.rivals.length);
    return this.#session.addRival({ ...rival, colour: colour ?? next });
  }

  pause(): void {
    this.#step(performance.now());
    if (this.#state !== "playing") return;
    this.#state = "paused";
    this.#session.stop();
    this.emit("pause", undefined);
  }

  /** Goes on after a count-in, in which the player can aim and take hold of their keys. */
  resume(): void {
    if (this.#state !== "paused") return;
    this.#state = "playing";
    this.#session.transport.start(this.time, { countIn: true });
    this.emit("resume", undefined);
  }

  /** Going back takes back what the player did after `time`. Going on misses what is passed over. */
  seek(time: number): void {
    if (this.#alive.signal.aborted) return;
    this.#session.seek(clamp(time, this.#session.span.start, this.endTime));
    if (this.#state !== "ended") return;
    this.#state = "paused";
    this.resume();
  }

  /** Goes to just before either side's first note, or ends a play that has only its outro left. */
  skip(): void {
    if (this.skippable === "intro") this.seek(this.#session.afterIntro);
    else if (this.outcome && this.#state !== "ended") this.#end(this.outcome);
  }

  /** Stops the sound and all listening. A play with nothing left to do still gives `finish` first. */
  destroy(): void {
    if (this.#alive.signal.aborted) return;
    const wasPlaying = this.#state === "playing";
    this.#state = "ended";
    if (wasPlaying) this.#session.update(performance.now());
    this.#session.stop();
    this.#video?.close();
    this.#alive.abort();
  }

  #end(outcome: Outcome): void {
    this.#state = "ended";
    this.#session.stop(1);
    this.emit("end", outcome);
  }

  #step(timeStamp: number): void {
    const events = this.#state === "playing" ? this.#session.update(timeStamp) : [];
    this.emit("frame", { time: this.time, events });
    const isOver = this.#state === "playing" && this.time >= this.endTime;
    if (isOver && this.outcome) this.#end(this.outcome);
  }

  readonly #frame = (timeStamp: number): void => {
    if (this.#alive.signal.aborted) return;
    requestAnimationFrame(this.#frame);
    this.#pollDevices(timeStamp);
    this.#step(timeStamp);
    if (this.#alive.signal.aborted) return;

    const { judge, time, view, hint } = this;
    const isRunning = this.#session.transport.clock.waitAt(timeStamp) <= 0;
    const video = this.#video?.pictureAt(time, isRunning);
    view.draw(time, { play: this.#session.stateAt(timeStamp), video });
    if (this.#options.figures === false) return;
    const banners = { playing: String(this.count || ""), paused: "Paused", ended: judge.rank };
    drawFigures(this.#pen, view.skin, view.layout, { judge, hint, banner: banners[this.#state] });
  };
}
