import type { LoadedChart, Player } from "@rhythmkit/player";
import type { App } from "../app.ts";
import { labelOf, RETRY_KEY, SKIP_KEY } from "../input/key-map.ts";
import type { Run } from "../play/run.ts";
import { button, h } from "./dom.ts";
import { createPlayField } from "./play-field.ts";
import { showDialog, showScreen } from "./shell.ts";

/** Plays a chart, or shows a recording of it. */
export function showPlay(app: App, loaded: LoadedChart, run: Run): void {
  const { watch, rival, pointer } = run;
  const rules = watch ? run.rules : { ...run.rules, touch: app.isTouch };
  const label = watch ? "Replay" : rival ? "Versus" : "";
  const retry = () => app.router.go("play", loaded, { ...run, pointer: app.mouse });

  showScreen((signal) => {
    const field = createPlayField(app, loaded, { rules, watch, pointer }, label, signal);
    const { player } = field;
    if (rival) player.addRival(rival);
    player.on("pause", () => showPause(app, player, retry));
    player.on("end", (outcome) => {
      app.router.go("results", loaded, outcome, { rival, record: field.record });
    });

    const onKey = (event: KeyboardEvent) => {
      // In the pause menu, Enter belongs to the buttons.
      const skips = event.code === SKIP_KEY && !player.isPaused;
      if (!skips && event.code !== RETRY_KEY) return;
      event.preventDefault();
      if (event.repeat) return;
      if (skips) player.skip();
      else retry();
    };
    addEventListener("keydown", onKey, { signal });
    return field.element;
  });
}

function showPause(app: App, player: Player, retry: () => void): void {
  const resume = button("Resume", () => player.resume(), "primary");
  resume.autofocus = true;
  const dialog = showDialog(
    "Paused",
    h(
      "div",
      "stack",
      resume,
      player.outcome && button("See results", () => player.skip()),
      button("Retry", retry),
      button("Quit to songs", () => app.router.go("song")),
    ),
    h(
      "p",
      "shortcuts",
      h("kbd", {}, "Esc"),
      " resumes, ",
      h("kbd", {}, labelOf(RETRY_KEY, app.settings)),
      " retries at any time",
    ),
  );
  // A dialog says that it has closed a moment later, by when the song may have been paused again.
  const resumeOnClose = () => player.resume();
  dialog.signal.addEventListener("abort", resumeOnClose);
  void player.once("resume").then(() => {
    dialog.signal.removeEventListener("abort", resumeOnClose);
    dialog.close();
  });
}
