import type { Song } from "@rhythmkit/chart";
import { checkSong } from "@rhythmkit/chart/format";
import { chartExtra } from "../extra.ts";
import { type AudioClues, findTracks, vocalsOf } from "./audio.ts";
import { type CompanionPaths, findCompanions } from "./companions.ts";
import { indexOf } from "./path-index.ts";

/** The files that go with a chart, each spelled as in the list that was searched. */
export interface FnfFiles extends CompanionPaths {
  /** The instrumental. */
  audio?: string;
  vocals: string[];
}

/**
 * Finds a chart's companions among `paths`, in any engine's layout and any letter case. With the
 * song that was read, it also knows the title, the singers and whether there are voices at all.
 * It opens no file, so only a scan follows a Psych character's `vocals_file`.
 * `paths` must not change between calls.
 */
export function findFnfFiles(chartPath: string, paths: readonly string[], song?: Song): FnfFiles {
  const index = indexOf(paths);
  const { metadata, events } = findCompanions(chartPath, index);
  const clues = song ? cluesOf(song) : { title: "", header: { needsVoices: true } };
  const tracks = findTracks(chartPath, index, clues);
  return {
    ...(metadata && { metadata }),
    ...(events && { events }),
    ...(tracks && { audio: tracks.instrumental }),
    vocals: tracks ? vocalsOf(tracks) : [],
  };
}

export function cluesOf(song: Song): AudioClues {
  checkSong(song);
  const [chart] = song.charts;
  const { header, vSlice, codename } = chart ? chartExtra(chart) : {};
  return { title: song.title, header, vSlice, codename };
}
