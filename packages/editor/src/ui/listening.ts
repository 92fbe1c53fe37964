import type { Output } from "../jobs/client.ts";
import { toHear } from "./playback.ts";
import type { Workspace } from "./workspace.ts";

/** Listens to the open chart's music. With a `bpm`, only the first beat is looked for. */
export async function hear({ host, playback }: Workspace, bpm?: number) {
  await playback.loading;
  return host.run("listen", { tracks: toHear(playback.media.tracks), bpm });
}

export function tempoNews({ bpm, isSure }: Output<"listen">): string {
  const tempo = `${Number(bpm.toFixed(3))} BPM`;
  return isSure
    ? `Found ${tempo}. Check it with the metronome: if the ticks fall between the beats, press +½ beat.`
    : `No steady beat was found, so ${tempo} is a guess. Play the song and tap along.`;
}
