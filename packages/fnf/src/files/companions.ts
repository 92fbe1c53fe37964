import { folderOf } from "@rhythmkit/chart/format";
import { type CodenamePath, splitCodenamePath, splitVSliceName, suffixOf } from "./names.ts";
import type { PathIndex } from "./path-index.ts";

/** The paths of the JSON files that go with a chart. */
export interface CompanionPaths {
  /** For `readFnf`'s option of the same name, like `events`. */
  metadata?: string;
  events?: string;
}

export function findCompanions(chart: string, index: PathIndex): CompanionPaths {
  const place = codenamePlace(chart, index);
  if (place) {
    const events = index.find(`${place.folder}events${suffixOf(place.variant)}.json`);
    return { metadata: findMeta(place, index), events };
  }
  const folder = folderOf(chart);
  const { id, variation } = splitVSliceName(chart);
  const metadata = index.find(`${folder}${id}-metadata${suffixOf(variation)}.json`);
  return metadata ? { metadata } : { events: index.find(`${folder}events.json`) };
}

/** Any folder may be called `charts`, so Codename Engine's is told by what lies beside it. */
export function codenamePlace(chart: string, index: PathIndex): CodenamePath | undefined {
  const place = splitCodenamePath(chart);
  if (!place) return undefined;
  return findMeta(place, index) || index.find(`${place.folder}song/inst.ogg`) ? place : undefined;
}

/** The first file that exists wins whole. */
function findMeta({ folder, variant, difficulty }: CodenamePath, index: PathIndex) {
  const suffixes = variant ? [`-${variant}-${difficulty}`, `-${variant}`] : [];
  suffixes.push(`-${difficulty}`, "");
  return index.find(...suffixes.map((suffix) => `${folder}meta${suffix}.json`));
}
