import type { Song } from "@rhythmkit/chart";
import { foldName } from "@rhythmkit/chart/format";
import { DEFAULT_HEADER, ownExtra } from "./extra.ts";
import { folderName, folderOf, slugOf, splitVSliceName } from "./file-names.ts";

/** The files that go with a chart, each spelled as in the list that was searched. */
export interface FnfFiles {
  /** For `readFnf`'s option of the same name, like `events`. */
  metadata?: string;
  events?: string;
  /** The instrumental. */
  audio?: string;
  vocals: string[];
}

const normalize = (path: string) => foldName(path.replaceAll("\\", "/"));

/** A mod has many charts and one list of paths, so each list is indexed once. */
const indexes = /* @__PURE__ */ new WeakMap<readonly string[], Map<string, string>>();

function indexOf(paths: readonly string[]): Map<string, string> {
  const index = indexes.get(paths) ?? new Map(paths.map((path) => [normalize(path), path]));
  indexes.set(paths, index);
  return index;
}

/**
 * Finds a chart's companions among `paths`, in any engine's layout and any letter case. With the
 * song that was read, it also knows the title, the singers and whether there are voices at all.
 * `paths` must not change between calls.
 */
export function findFnfFiles(chartPath: string, paths: readonly string[], song?: Song): FnfFiles {
  const index = indexOf(paths);
  const path = normalize(chartPath);
  const folder = folderOf(path);
  const { id, variation } = splitVSliceName(path);
  const suffix = variation && `-${variation}`;
  const metadata = index.get(`${folder}${id}-metadata${suffix}.json`);
  const events = metadata ? undefined : index.get(`${folder}events.json`);

  const [chart] = song?.charts ?? [];
  const { header, vSlice } = chart ? ownExtra(chart) : {};
  const { needsVoices, player1, player2 } = { ...DEFAULT_HEADER, ...header };
  const instrumental = vSlice?.playData?.characters?.instrumental;
  const names = [folderName(path), slugOf(song?.title ?? ""), normalize(song?.title ?? ""), id];

  const files: FnfFiles = { ...(metadata && { metadata }), ...(events && { events }), vocals: [] };
  for (const prefix of audioPrefixes(folder, names)) {
    const find = (...stems: string[]) =>
      stems
        .flatMap((stem) => ["ogg", "mp3"].map((type) => normalize(`${prefix}${stem}.${type}`)))
        .map((candidate) => index.get(candidate))
        .find(Boolean);
    const audio = find(instrumental ? `inst-${instrumental}` : `inst${suffix}`, "inst");
    if (!audio) continue;
    if (song && !needsVoices) return { ...files, audio };

    const voiceOf = (singer: unknown, side: string) =>
      find(...shorterNames(singer).map((name) => `voices-${name}${suffix}`), `voices-${side}`);
    const separate = new Set([voiceOf(player1, "player"), voiceOf(player2, "opponent")]);
    const vocals = [...separate].filter((name) => name !== undefined);
    const mixed = find(`voices${suffix}`);
    return { ...files, audio, vocals: vocals.length === 0 && mixed ? [mixed] : vocals };
  }
  return files;
}

/** Where audio may be: beside the chart, or under `songs` or `music` in a folder above it. */
function* audioPrefixes(folder: string, names: string[]): Generator<string> {
  yield folder;
  for (let above = folder; ; above = folderOf(above.slice(0, -1))) {
    for (const name of new Set(names.filter(Boolean))) {
      yield `${above}songs/${name}/`;
      yield `${above}music/${name}_`;
    }
    if (above === "") return;
  }
}

/** A character's variants share its voice: "bf-car" sings from "bf". */
function shorterNames(singer: unknown): string[] {
  const parts = typeof singer === "string" ? singer.split("-", 8) : [];
  return parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
}
