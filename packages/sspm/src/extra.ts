import type { Extra } from "@rhythmkit/chart";
import type { SspmField, SspmMarkerList } from "./document.ts";

export const EXTRA_KEY = "sspm";

/** What a chart keeps under `extra.sspm`. */
export interface SspmExtra {
  /** A song name that differs from the map name. It holds while the artist and title do. */
  names?: { mapName: string; songName: string };
  /** A difficulty number that does not follow from the name it was read with. */
  difficulty?: { name: string; number: number };
  needsMods?: true;
  /** The fields that the model has no place for. */
  customData?: SspmField[];
  markerLists?: SspmMarkerList[];
}

export function ownExtra({ extra }: { extra?: Extra }): SspmExtra {
  return (extra?.[EXTRA_KEY] ?? {}) as SspmExtra;
}
