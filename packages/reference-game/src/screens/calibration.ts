import { CALIBRATION_TAPS, measureOffset, SongClock } from "@rhythmkit/player";
import type { App } from "../app.ts";
import { button, h } from "./dom.ts";
import { showDialog } from "./shell.ts";

export const MOST_OFFSET_MS = 400;

/** Over twice the largest offset, so that an early tap is never taken for a late one. */
const PERIOD = 0.9;
const PROMPT = `Listen, and tap the pad or press Space on each beat, ${CALIBRATION_TAPS} times.`;
const ADVICE = {
  "too-few": PROMPT,
  "too-fast": "That was faster than the beat. Tap once on each beat, and keep going.",
  uneven: "Those taps were too uneven to trust. Keep going.",
};

/** Plays a beat with nothing to watch, and measures how late the player taps along to it. */
export function showCalibration({ mixer }: App, apply: (offsetMs: number) => void): void {
  const clock = new SongClock(mixer.context);
  const taps: number[] = [];
  let offsetMs = 0;

  const advice = h("p", { role: "status", className: "advice" }, PROMPT);
  const pad = h("button", { type: "button", className: "tap-pad", autofocus: true }, "Tap");
  const progress = h("progress", { max: CALIBRATION_TAPS, value: 0, ariaLabel: "Taps" });
  const use = button(
    "Use this offset",
    () => {
      apply(offsetMs);
      dialog.close();
    },
    "primary",
  );
  use.disabled = true;
  const dialog = showDialog("Calibrate", advice, pad, progress, h("div", "row", use));

  function tap({ timeStamp }: Event): void {
    if (clock.waitAt(timeStamp) > 0) return;
    progress.value = taps.push(clock.timeAt(timeStamp));
    const { offset = 0, problem } = measureOffset(taps, PERIOD);
    offsetMs = Math.round(offset * 1000);
    const isOffBeat = Math.abs(offsetMs) > MOST_OFFSET_MS;
    use.disabled = problem !== undefined || isOffBeat;
    pad.textContent = use.disabled ? "Tap" : `${offsetMs} ms`;
    if (problem) advice.textContent = ADVICE[problem];
    else if (isOffBeat) advice.textContent = "Those taps fell between the beats. Tap on each one.";
    else
      advice.textContent = `You tap ${Math.abs(offsetMs)} ms ${offsetMs < 0 ? "before" : "after"} the beat.`;
  }
  pad.onpointerdown = tap;
  pad.onkeydown = (event) => {
    if (event.code === "Space" && !event.repeat) tap(event);
  };

  clock.set(-PERIOD, 0);
  let beat = 0;
  function frame(timeStamp: number): void {
    if (dialog.signal.aborted) return;
    clock.sync();
    // Beats that fell due while the page was hidden are skipped.
    beat = Math.max(beat, Math.ceil(clock.songTimeOf(mixer.context.currentTime) / PERIOD));
    if (clock.timeAt(timeStamp) > (beat - 1) * PERIOD)
      mixer.tick(clock.audioTimeOf(beat++ * PERIOD));
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
