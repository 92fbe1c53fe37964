import { ChartError } from "@rhythmkit/chart";
import {
  baseName,
  describeValue,
  type Folder,
  type Probes,
  type ReaderOptions,
} from "@rhythmkit/chart/format";
import { fnfFileKind } from "../file-kind.ts";
import { attempt } from "../parse-object.ts";
import { isAnimationTrack } from "./group.ts";

const isTrack = (path: string) => /^events\.json$/i.test(baseName(path)) || isAnimationTrack(path);

/**
 * The files that have to move in time with some charts. A folder's `events.json` and animation
 * track serve all of its charts; where those make several songs, they move once, with the first.
 * @throws ChartError when the caller picked out some of the charts that share them.
 */
export function sharedTracks(files: Probes, folder: Folder, options: ReaderOptions) {
  const own = new Set(files.map(({ path }) => path));
  const all = folder
    .matching(/\.json$/i)
    .map((name) => folder.path + name)
    .sort();
  const tracks = all.filter((path) => isTrack(path) && !own.has(path));
  if (tracks.length === 0) return { paths: [], isShared: false };

  const isChart = (path: string) =>
    attempt(() => fnfFileKind(folder.load(path) ?? "", options)) === "chart";
  const other = all.find((path) => !own.has(path) && !isTrack(path) && isChart(path));
  if (other === undefined) return { paths: tracks, isShared: false };
  if (folder.isPicked) {
    const message = `The chart shares ${describeValue(baseName(tracks[0] ?? ""))} with ${describeValue(baseName(other))}, so they can only move together; name their folder`;
    throw new ChartError("invalid-option", message);
  }
  const isFirst = files.some(({ path }) => path < other);
  return { paths: isFirst ? tracks : [], isShared: true };
}
