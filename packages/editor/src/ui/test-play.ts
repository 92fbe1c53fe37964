import { Player } from "@rhythmkit/player";
import { SAME_TIME } from "../model/notes.ts";
import { button } from "./controls.ts";
import { h } from "./dom.ts";
import type { Workspace } from "./workspace.ts";

/** Plays the chart for real from the playhead, and comes back to the same place. */
export async function testPlay(work: Workspace): Promise<void> {
  const { host, playback } = work;
  playback.pause();
  await playback.loading;
  if (work.isTesting || host.signal.aborted) return;
  const { chart } = work.state;
  const from = playback.time - SAME_TIME;
  if ((chart.notes.at(-1)?.time ?? -Infinity) < from) {
    host.say("There are no notes from here on to test.");
    return;
  }

  const canvas = h("canvas", { role: "img", ariaLabel: "The playing field" });
  const options = { mixer: host.mixer, from, countIn: false, speed: playback.rate };
  const player = new Player(
    canvas,
    { ...playback.loaded, chart },
    { ...playback.playOptions, ...options },
  );
  const cover = h("div", "test", canvas, button("Back to the editor (Esc)", leave));
  const over = new AbortController();
  host.signal.addEventListener("abort", leave, { signal: over.signal });
  player.on("pause", leave);
  player.on("end", leave);
  host.root.append(cover);
  work.set({ isTesting: true });

  function leave(): void {
    if (over.signal.aborted) return;
    over.abort();
    const { outcome } = player;
    if (outcome) host.say(`Test over: ${(outcome.result.accuracy * 100).toFixed(1)}%`);
    player.destroy();
    cover.remove();
    host.root.focus({ preventScroll: true });
    work.set({ isTesting: false });
  }
}
