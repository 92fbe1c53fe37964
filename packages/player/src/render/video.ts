import { toBlob } from "../load.ts";
import type { DrawOptions } from "./frame.ts";

/** A song's video, kept in step with the clock. */
export interface Video {
  /** Called on each frame. Gives the picture to draw, once there is one. */
  pictureAt(time: number, isRunning: boolean): DrawOptions["video"];
  close(): void;
}

/** Opens a video that will play at `rate`. It calls `onFail` if it turns out to be undecodable. */
export type VideoOpener = (bytes: Uint8Array, rate: number, onFail: () => void) => Video;

/** Seconds by which the picture may drift from the music before it is made to jump. */
const DRIFT = 0.3;

/** Plays whatever video the browser itself can decode. */
export const openVideo: VideoOpener = (bytes, rate, onFail) => {
  const element = document.createElement("video");
  const src = URL.createObjectURL(toBlob(bytes));
  Object.assign(element, { src, muted: true, playsInline: true, playbackRate: rate });
  element.onerror = onFail;
  // A browser that knows only the file's sound track opens it without an error.
  element.onloadedmetadata = () => element.videoWidth === 0 && onFail();
  return {
    pictureAt(time, isRunning) {
      if (element.videoWidth === 0) return undefined;
      const isInside = time >= 0 && time < element.duration - DRIFT;
      if (isInside && !element.seeking && Math.abs(element.currentTime - time) > DRIFT) {
        element.currentTime = time;
      }
      // A pause that overtakes `play` rejects it, which is no fault.
      if (isInside && isRunning) element.paused && element.play().catch(() => {});
      else element.pause();
      return element;
    },
    close() {
      element.onerror = element.onloadedmetadata = null;
      element.pause();
      URL.revokeObjectURL(src);
    },
  };
};
