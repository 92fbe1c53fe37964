import { readSongs, type ScanOptions } from "@rhythmkit/convert";
import type { Track } from "@rhythmkit/media";
import { exportSong } from "./export.ts";

/** The editor's slow work. Each job takes and gives plain data, so it can run in a worker. */
export const JOBS = {
  /** With a `bpm`, only the first beat is looked for. */
  async listen({ tracks, bpm }: { tracks: Track[]; bpm?: number }) {
    const { durationOf, findOnsets, findTempo, LOW_CONFIDENCE, listen, mixAudio } = await import(
      "@rhythmkit/media"
    );
    const music = mixAudio(tracks);
    const heard = listen(music);
    const tempo = findTempo(heard, { bpm });
    const isSure = tempo.confidence >= LOW_CONFIDENCE;
    return { ...tempo, isSure, onsets: findOnsets(heard), length: durationOf(music) };
  },

  async read({ files, options }: { files: Map<string, Blob>; options?: ScanOptions }) {
    const loaded = new Map<string, Uint8Array>();
    for (const [path, file] of files) loaded.set(path, new Uint8Array(await file.arrayBuffer()));
    return readSongs(loaded, options);
  },

  export: exportSong,
};

export type Jobs = typeof JOBS;

/** Answers an editor from inside a worker. Call it once, in the script of the `worker` option. */
export function serveJobs(): void {
  addEventListener("message", async ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
    try {
      postMessage({ value: await JOBS[data.job](data.input) });
    } catch (error) {
      postMessage({ error: (error as Error).message });
    }
  });
}
