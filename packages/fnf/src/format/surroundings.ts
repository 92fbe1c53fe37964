import type { Surroundings } from "@rhythmkit/chart/format";

/** Charts are in `data/<song>` or a level deeper. The mod is one of the two folders above. */
const IN_DATA = /(?<above>(?:[^/]+\/){1,2})data(?:\/songs|\/song data)?(?:\/[^/]+)?$/i;
/** The pygame engine keeps them in `assets/Musics/<song>`. */
const IN_MUSICS = /(?<above>[^/]+\/)Musics(?:\/[^/]+)?$/;
/** Codename keeps them in `songs/<song>/charts`, or in a variant's folder there. */
const IN_CHARTS = /(?<song>(?<above>[^/]+\/)songs\/[^/]+)\/charts(?:\/[^/]+)?$/i;

/** Where a mod keeps audio and characters, each with the levels of subfolders that matter. */
const FOLDERS = {
  songs: 2,
  music: 1,
  characters: 0,
  images: 3,
  "Images/Characters": 1,
  "preload/images": 3,
  "data/characters": 0,
  "shared/characters": 0,
  "shared/images": 3,
};

const AUDIO = /[/_](inst|voices)[^/]*\.(ogg|mp3)$/i;
const CHARACTER = /\/characters\/.*\.(json|xml|txt)$|\/images\/.*\.(png|xml|txt)$/i;
const COMPANION = /^\/(meta|events)[^/]*\.json$/i;

/** What a song may need from the rest of its mod, when only its chart's folder is opened. */
export function fnfSurroundings(folder: string): Surroundings | undefined {
  const match = IN_DATA.exec(folder) ?? IN_CHARTS.exec(folder) ?? IN_MUSICS.exec(folder);
  if (!match) return undefined;
  const { above = "", song } = match.groups ?? {};
  const mods = new Set([above, above.slice(0, above.indexOf("/") + 1)]);
  const folders = [...mods].flatMap((mod) =>
    Object.entries(FOLDERS).map(([name, levels]) => [mod + name, levels]),
  );
  const isCompanion = (path: string) =>
    song !== undefined && path.startsWith(song) && COMPANION.test(path.slice(song.length));
  return {
    path: match[0],
    folders: Object.fromEntries(folders),
    needs: (path) => AUDIO.test(path) || CHARACTER.test(path) || isCompanion(path),
  };
}
