import type { Chart, Song } from "@rhythmkit/chart";
import { createTracker, type StatusMessage, type Tracker } from "@rhythmkit/http-status";
import type { JudgeEvent, PlayOptions } from "@rhythmkit/judge-core";
import { FeedConnection } from "./feed-connection.ts";

/** Tells stream overlays about the play. No method throws or waits, whatever becomes of the feed. */
export interface Feed {
  /** A new play. Overlays hear of it when `update` says that the lead-in is over. */
  start(song: Song, chart: Chart, playOptions: PlayOptions): void;
  /** Call every frame, with the judge's events since the last call. It notices a skip. */
  update(events: readonly JudgeEvent[], songTime: number): void;
  pause(songTime: number): void;
  resume(songTime: number): void;
  menu(): void;
}

const COVER_PIXELS = 256;

/** Publishes to the relay of `rhythmkit play --status` at `url`, which is relative to the page. */
export function connectFeed(url: string | null): Feed {
  if (url === null) return { start() {}, update() {}, pause() {}, resume() {}, menu() {} };
  const connection = new FeedConnection(url);
  let tracker: Required<Tracker> | undefined;
  let queue = Promise.resolve();
  let calledAt = 0;

  /** Steps wait their turn behind the cover, but keep the time of their call. */
  const enqueue = (step: () => void | Promise<void>) => {
    const now = Date.now();
    queue = queue
      .then(() => {
        calledAt = now;
        return step();
      })
      .catch((error) => {
        console.warn("The live feed leaves this song out.", error);
        if (tracker) connection.send(tracker.menu());
        tracker = undefined;
      });
  };

  const publish = (messagesOf: (tracker: Required<Tracker>) => StatusMessage[]) =>
    enqueue(() => {
      if (tracker) connection.send(messagesOf(tracker));
    });

  const menu = () => publish((play) => play.menu());

  return {
    start(song, chart, playOptions) {
      menu();
      enqueue(async () => {
        const cover = await thumbnail(song).catch(() => undefined);
        tracker = createTracker(song, chart, { ...playOptions, cover, now: () => calledAt });
      });
    },
    update(events, songTime) {
      // The game may reuse its array before this step's turn comes.
      const batch = [...events];
      publish((play) => [...play.seek(songTime), ...play.update(batch, songTime)]);
    },
    pause: (songTime) => publish((play) => play.pause(songTime)),
    resume: (songTime) => publish((play) => play.resume(songTime)),
    menu,
  };
}

/** The protocol wants a small PNG, and covers come in every size and format. */
async function thumbnail({ assets, cover }: Song): Promise<Uint8Array | undefined> {
  const bytes = cover && assets.get(cover);
  if (!bytes) return undefined;
  const picture = await createImageBitmap(new Blob([bytes.slice()]));
  const side = Math.min(picture.width, picture.height);
  const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 2];
  const canvas = new OffscreenCanvas(COVER_PIXELS, COVER_PIXELS);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, left, top, side, side, 0, 0, COVER_PIXELS, COVER_PIXELS);
  picture.close();
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
