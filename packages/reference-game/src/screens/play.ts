import type { App } from "../app.ts";
import type { Controls } from "../input/controls.ts";
import { watchGamepads } from "../input/gamepad.ts";
import { keyLabel, laneKeys, PAUSE_KEY, RETRY_KEY, SKIP_KEY } from "../input/key-map.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { aimWithPointer, pressWithPointer } from "../input/pointer.ts";
import { type Run, Session } from "../play/session.ts";
import type { Stage } from "../play/setup.ts";
import { cellAt, GridField } from "../render/grid-field.ts";
import { LaneField, laneUnder } from "../render/lane-field.ts";
import { createVideo } from "../render/video.ts";
import { View } from "../render/view.ts";
import { comfortOf } from "../storage/settings.ts";
import { button, h } from "./dom.ts";
import { createHud } from "./hud.ts";
import { showMenu } from "./menu.ts";
import { showResults } from "./results.ts";
import { showDialog, showScreen } from "./shell.ts";

const HANDS_OFF: Controls = { move() {}, click() {}, press() {}, release() {} };

/** Plays a chart, or shows a recording of it. */
export function showPlay(app: App, stage: Stage, asked: Run): void {
  const run = asked.recording
    ? asked
    : { ...asked, options: { ...asked.options, touch: app.isTouch } };
  const { song, chart } = stage;
  const retry = () => showPlay(app, stage, asked);

  showScreen((signal) => {
    const session = new Session(stage, run, app.mixer, app.settings.offsetMs, app.feed);
    signal.addEventListener("abort", () => session.close());
    const { judge } = session.player;
    const comfort = comfortOf(app.settings);
    const lanes = chart.field === "lanes" ? chart.lanes : 0;
    const keys = laneKeys(lanes, app.settings);

    const canvas = h("canvas", { role: "img", ariaLabel: "The playing field" });
    const view = new View(canvas, { stage, session, comfort });
    const labels = app.isTouch ? [] : keys.map(keyLabel);
    const field =
      chart.field === "lanes"
        ? new LaneField(view.context, chart, labels, app.settings.scrollSpeed)
        : new GridField(view.context);
    const video = comfort.reduceMotion ? undefined : createVideo(song, judge.rate, signal);
    const place = h("div", "field");

    let menu: { close(): void } | undefined;
    function pause(): void {
      if (session.isPaused) return;
      session.pause();
      const dialog = showPause(retry, () => showMenu(app));
      dialog.signal.addEventListener("abort", () => signal.aborted || session.resume());
      menu = dialog;
    }
    const togglePause = () => (session.isPaused ? menu?.close() : pause());
    const hud = createHud(
      stage,
      session,
      run.recording ? "Replay" : run.rival ? "Versus" : "",
      pause,
    );

    const controls = run.recording ? HANDS_OFF : session.controls;
    if (lanes > 0) pressWithPointer(controls, canvas, (pixel) => laneUnder(pixel, view.box, lanes));
    else aimWithPointer(controls, canvas, (pixel) => cellAt(pixel, view.box, view.zoom));
    listenToKeyboard(controls, keys, signal);
    const pollGamepads = watchGamepads(controls, lanes, togglePause);
    const shortcuts = new Map([
      [PAUSE_KEY, togglePause],
      [RETRY_KEY, retry],
      [SKIP_KEY, () => session.skipIntro()],
    ]);
    const onKey = (event: KeyboardEvent) => {
      const shortcut = shortcuts.get(event.code);
      // In the pause menu, Enter belongs to the buttons.
      if (!shortcut || (session.isPaused && event.code === SKIP_KEY)) return;
      event.preventDefault();
      if (!event.repeat) shortcut();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    // The player may have left while the song was loading.
    if (!document.hasFocus()) queueMicrotask(pause);
    canvas.oncontextmenu = (event) => event.preventDefault();

    let measuredFor = "";
    function frame(timeStamp: number): void {
      if (signal.aborted) return;
      const size = `${innerWidth} ${innerHeight} ${devicePixelRatio}`;
      if (size !== measuredFor) view.measure(place);
      measuredFor = size;

      pollGamepads();
      session.update(timeStamp);
      view.draw((drawn) => field.draw(drawn));
      hud.update(timeStamp);
      video?.follow(session.time, session.transport.clock.waitAt(timeStamp) <= 0);
      if (!session.isOver) requestAnimationFrame(frame);
      else {
        const take = { options: judge.options, inputs: judge.inputs };
        showResults(app, stage, take, { rival: run.rival, isFresh: !run.recording });
      }
    }
    requestAnimationFrame(frame);

    const screen = h(
      "div",
      { style: `--lanes: ${lanes}` },
      video?.element,
      canvas,
      place,
      hud.element,
    );
    screen.className = `play ${chart.field}`;
    screen.classList.toggle("watching", Boolean(run.recording));
    screen.classList.toggle("duet", chart.field === "lanes" && Boolean(chart.opponent?.length));
    return screen;
  });
}

function showPause(retry: () => void, quit: () => void) {
  const resume = Object.assign(
    button("Resume", () => dialog.close(), "primary"),
    { autofocus: true },
  );
  const dialog = showDialog(
    "Paused",
    h("div", "stack", resume, button("Retry", retry), button("Quit to songs", quit)),
    h(
      "p",
      "shortcuts",
      h("kbd", {}, "Esc"),
      " resumes, ",
      h("kbd", {}, "`"),
      " retries at any time",
    ),
  );
  return dialog;
}
