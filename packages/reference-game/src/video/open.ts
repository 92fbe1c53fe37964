import { codecOf } from "@rhythmkit/chart";
import { openVideo, type VideoOpener } from "@rhythmkit/player";

/** Browsers have dropped Theora, Open Rhythm's only kind of video, so a worker decodes it. */
export const openAnyVideo: VideoOpener = (bytes, rate, onFail) => {
  if (codecOf(bytes) !== "theora") return openVideo(bytes, rate, onFail);

  const worker = new Worker(new URL("./theora-worker.ts", import.meta.url), { type: "module" });
  let picture: ImageBitmap | undefined;
  let isBusy = true;
  worker.onerror = onFail;
  worker.onmessage = ({ data }: MessageEvent<ImageBitmap | "same" | "failed">) => {
    if (data === "failed") return onFail();
    isBusy = false;
    if (data === "same") return;
    picture?.close();
    picture = data;
  };
  worker.postMessage(bytes);
  return {
    pictureAt(time) {
      // One question at a time, so that a slow machine shows fewer pictures and not later ones.
      if (!isBusy) worker.postMessage(time);
      isBusy = true;
      return picture;
    },
    close: () => worker.terminate(),
  };
};
