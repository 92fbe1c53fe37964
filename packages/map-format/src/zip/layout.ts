import type { Folder, Probe } from "@rhythmkit/chart/format";

export const MAP_FILE = "map.json";
export const EVENTS_FILE = "events.json";

/** The map does not name its cover: it is the picture with this name. */
export const COVER = /^cover\.(png|jpe?g|webp|gif|bmp)$/i;

/** Whether the folder's events, cover and video are this map's. */
export function isAloneIn(folder: Folder, map: Probe): boolean {
  const isUsualName = map.name.toLowerCase() === MAP_FILE;
  return isUsualName || folder.matching(/(?<!events)\.json$/i).length === 1;
}
