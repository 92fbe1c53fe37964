import { openTheora } from "./theora.ts";

let pictureAt: Awaited<ReturnType<typeof openTheora>>;

// The first message is the file, and each later one a time. Each gets one answer.
addEventListener("message", async ({ data }: MessageEvent<Uint8Array | number>) => {
  try {
    if (typeof data !== "number") pictureAt = await openTheora(data);
    const picture = await pictureAt(typeof data === "number" ? data : 0);
    postMessage(picture ?? "same", { transfer: picture ? [picture] : [] });
  } catch {
    postMessage("failed");
  }
});
