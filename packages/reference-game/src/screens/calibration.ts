import type { App } from "../app.ts";
import { tapOffset } from "../clock/calibration.ts";
import { SongClock } from "../clock/song-clock.ts";
import { clamp } from "../render/paint.ts";
import { button, h } from "./dom.ts";
import { showDialog } from "./shell.ts";

export const MOST_OFFSET_MS = 400;

const PERIOD = 0.6;
const TAPS = 12;

/** Plays a beat with nothing to watch, and measures how late the player taps along to it. */
export function showCalibration({ mixer }: App, apply: (offsetMs: number) => void): void {
  const clock = new SongClock(mixer.context);
  const taps: number[] = [];
  const offsetMs = () =>
    clamp(Math.round(tapOffset(taps, PERIOD) * 1000), -MOST_OFFSET_MS, MOST_OFFSET_MS);

  const pad = h("button", { type: "button", className: "tap-pad", autofocus: true }, "Tap");
  const progress = h("progress", { max: TAPS, value: 0, ariaLabel: "Taps" });
  const use = button(
    "Use this offset",
    () => {
      apply(offsetMs());
      dialog.close();
    },
    "primary",
  );
  use.disabled = true;
  const dialog = showDialog(
    "Calibrate",
    h("p", {}, `Listen, and tap the pad or press Space on each beat, ${TAPS} times.`),
    pad,
    progress,
    h("div", "row", use),
  );

  function tap({ timeStamp }: Event): void {
    if (clock.waitAt(timeStamp) > 0) return;
    progress.value = taps.push(clock.timeAt(timeStamp));
    use.disabled = taps.length < TAPS;
    if (!use.disabled) pad.textContent = `${offsetMs()} ms`;
  }
  pad.onpointerdown = tap;
  pad.onkeydown = (event) => {
    if (event.code === "Space" && !event.repeat) tap(event);
  };

  clock.set(0, PERIOD);
  let beat = 0;
  function frame(timeStamp: number): void {
    if (dialog.signal.aborted) return;
    clock.sync();
    // Beats that fell due while the page was hidden are skipped.
    beat = Math.max(beat, Math.floor(clock.timeAt(timeStamp) / PERIOD));
    if (clock.audioTimeOf(beat * PERIOD) < mixer.context.currentTime + PERIOD / 2) {
      mixer.tick(clock.audioTimeOf(beat++ * PERIOD));
    }
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
