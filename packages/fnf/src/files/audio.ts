import { folderOf } from "@rhythmkit/chart/format";
import { type ChartExtra, type CodenameSuffixes, DEFAULT_HEADER } from "../extra.ts";
import { textOf } from "../reading/context.ts";
import { codenamePlace } from "./companions.ts";
import {
  type CodenamePath,
  fnfSlug,
  folderName,
  slugOf,
  splitVSliceName,
  suffixOf,
} from "./names.ts";
import { foldersAbove, type PathIndex } from "./path-index.ts";

/** What a chart says that bears on its audio. */
export interface AudioClues extends Pick<ChartExtra, "header" | "vSlice" | "codename"> {
  title: string;
  /** The `vocals_file` of a Psych character. */
  voiceOf?(character: string): string | undefined;
}

/** The paths of what plays with a chart. A track with all the voices counts as the player's. */
export interface Tracks {
  instrumental: string;
  player: string[];
  others: string[];
}

/** Finds the first of these names, which lack their extension, in a song's audio folder. */
type Find = (...stems: string[]) => string | undefined;

const found = (paths: (string | undefined)[]) => paths.filter((path) => path !== undefined);

/** Finds the audio that the chart's own engine would play. */
export function findTracks(chart: string, index: PathIndex, clues: AudioClues): Tracks | undefined {
  const finder =
    (prefix: string): Find =>
    (...stems) =>
      index.find(...stems.flatMap((stem) => [`${prefix}${stem}.ogg`, `${prefix}${stem}.mp3`]));
  const place = codenamePlace(chart, index);
  if (place) return codenameTracks(finder(`${place.folder}song/`), place, clues.codename);

  const { id, variation } = splitVSliceName(chart);
  const stems = instrumentalStems(variation, clues);
  for (const prefix of audioPrefixes(chart, folderNames(chart, id, clues))) {
    const find = finder(prefix);
    const instrumental = find(...stems);
    if (!instrumental) continue;
    const vocals =
      clues.vSlice || variation ? vSliceVocals(find, variation, clues) : sectionVocals(find, clues);
    return { instrumental, ...vocals };
  }
  return undefined;
}

/** V-Slice goes by its metadata. A variation's name is only a guess, for where that finds nothing. */
function instrumentalStems(variation: string, { vSlice }: AudioClues): string[] {
  const named = vSlice?.playData?.characters?.instrumental;
  if (named) return [`inst-${named}`];
  const guess = `inst${suffixOf(variation)}`;
  return vSlice ? ["inst", guess] : [guess, "inst"];
}

/** Psych goes by the chart's title. Kade and V-Slice go by its folder. */
function folderNames(
  chart: string,
  id: string,
  { title, header = {}, vSlice }: AudioClues,
): string[] {
  const byFolder = [folderName(chart), textOf(header.songId)];
  const byTitle = title ? [slugOf(title), fnfSlug(title), title] : [];
  const goesByFolder = vSlice || header.songId || /(^|\/)data\/songs\/[^/]+\/[^/]+$/i.test(chart);
  const names = goesByFolder ? [...byFolder, ...byTitle] : [...byTitle, ...byFolder];
  return [...new Set([...names, id])].filter(Boolean);
}

/** Where audio may be: beside the chart, or under `songs` or `music` in a folder above it. */
function* audioPrefixes(chart: string, names: string[]): Generator<string> {
  yield folderOf(chart);
  for (const above of foldersAbove(chart)) {
    for (const name of names) {
      yield `${above}songs/${name}/`;
      yield `${above}music/${name}_`;
    }
  }
}

function sectionVocals(find: Find, clues: AudioClues) {
  const { needsVoices, player1, player2 } = { ...DEFAULT_HEADER, ...clues.header };
  if (!needsVoices) return { player: [], others: [] };
  const voice = (singer: unknown, side: string) =>
    find(`voices-${clues.voiceOf?.(textOf(singer)) || side}`);
  const player = found([voice(player1, "player") ?? find("voices")]);
  const others = found([voice(player2, "opponent")]);
  // Ports of V-Slice's songs keep its names for the tracks.
  return player.length + others.length > 0 ? { player, others } : vSliceVocals(find, "", clues);
}

function vSliceVocals(find: Find, variation: string, { header, vSlice }: AudioClues) {
  const { player1, player2 } = { ...DEFAULT_HEADER, ...header };
  const { playerVocals, opponentVocals } = vSlice?.playData?.characters ?? {};
  const suffix = suffixOf(variation);
  const voices = (listed: unknown, singer: unknown, side: string) => {
    if (Array.isArray(listed))
      return found(listed.map((name) => find(`voices-${textOf(name)}${suffix}`)));
    const stems = shorterNames(textOf(singer)).map((name) => `voices-${name}`);
    return found([find(...stems.map((stem) => stem + suffix), ...stems, `voices-${side}`)]);
  };
  const player = voices(playerVocals, player1, "player");
  const others = voices(opponentVocals, player2, "opponent");
  const isSilent = [playerVocals, opponentVocals].every(
    (list) => Array.isArray(list) && list.length === 0,
  );
  if (player.length + others.length > 0 || isSilent) return { player, others };
  return { player: found([find(`voices${suffix}`)]), others };
}

/** A character's variants share its voice: "bf-car" sings from "bf". */
function shorterNames(singer: string): string[] {
  const parts = singer.split("-", 8);
  return parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
}

const NO_SUFFIXES: CodenameSuffixes = { instrumental: "", vocals: "", player: [], others: [] };

function codenameTracks(
  find: Find,
  { difficulty }: CodenamePath,
  suffixes = NO_SUFFIXES,
): Tracks | undefined {
  const track = (stem: string) => find(`${stem}-${difficulty}`, stem);
  const voices = (list: (string | undefined)[]) =>
    found(found(list).map((each) => track(`voices${each}`)));
  const instrumental = track(`inst${suffixes.instrumental}`);
  if (!instrumental) return undefined;
  const own = voices(suffixes.player);
  const shared = voices([suffixes.vocals]);
  const others = voices(suffixes.others);
  if (own.length === 0) return { instrumental, player: shared, others };
  return { instrumental, player: own, others: [...shared, ...others] };
}

/** Every vocal track once, the player's first. */
export const vocalsOf = ({ player, others }: Tracks) => [...new Set([...player, ...others])];
