import type { Song } from "@rhythmkit/chart";
import { toBlob } from "../library/entry.ts";

/** Seconds by which the picture may drift from the music before it is made to jump. */
const DRIFT = 0.3;

/** A song's video, kept in step with the clock. One that cannot be decoded removes itself. */
export function createVideo({ video, assets }: Song, rate: number, signal: AbortSignal) {
  const bytes = assets.get(video ?? "");
  if (!bytes) return undefined;
  const element = document.createElement("video");
  Object.assign(element, {
    src: URL.createObjectURL(toBlob(bytes)),
    muted: true,
    playsInline: true,
  });
  element.playbackRate = rate;
  element.onerror = () => element.remove();
  signal.addEventListener("abort", () => URL.revokeObjectURL(element.src));

  function follow(time: number, isRunning: boolean): void {
    if (element.readyState < element.HAVE_CURRENT_DATA) return;
    const plays = isRunning && time >= 0 && time < element.duration - DRIFT;
    if (plays && !element.seeking && Math.abs(element.currentTime - time) > DRIFT) {
      element.currentTime = time;
    }
    // A pause that overtakes `play` rejects it, which is no fault.
    if (plays && element.paused) element.play().catch(() => {});
    if (!plays && !element.paused) element.pause();
  }
  return { element, follow };
}
