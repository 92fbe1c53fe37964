import type { Player } from "@rhythmkit/player";
import type { Feed } from "../feed.ts";

/** Tells stream overlays of a play. They hear that it starts or resumes when the music moves. */
export function publishPlay(player: Player, feed: Feed): void {
  let isPaused = false;
  feed.start(player.song, player.chart, player.judge.options);
  player.on("pause", () => {
    if (!isPaused) feed.pause(player.time);
    isPaused = true;
  });
  player.on("frame", ({ time, events }) => {
    if (player.isPaused || player.count > 0) return;
    if (isPaused) feed.resume(time);
    isPaused = false;
    feed.update(events, time);
  });
}
