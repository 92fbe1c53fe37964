import { type PackOptions, unexpected } from "@rhythmkit/chart/format";
import { fnfSlug } from "../files/names.ts";
import { fieldsOf } from "../reading/context.ts";
import { earlierList, prettyJson } from "./mods.ts";

const META_PATH = "_polymod_meta.json";

/** What a mod's own files say of one song. */
export interface Listing {
  id: string;
  charters: string[];
}

/** The game takes mods for its own minor version only. */
const GAME_VERSION = "0.8.0";

/** A mod's song with one of these ids would replace the game's. */
const BASE_SONGS = new Set(
  `tutorial bopeebo fresh dadbattle spookeez south monster pico philly-nice blammed satin-panties
  high milf cocoa eggnog winter-horrorland senpai roses thorns ugh guns stress darnell lit-up 2hot
  blazin spaghetti test`.split(/\s+/),
);

/** One clear pixel. A level must have a title picture, even one that Story Mode does not show. */
const BLANK_PNG =
  "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000b49444154789c6360000200000500017a5eab3f0000000049454e44ae426082";

/** The id of the song with this name. The end of a long name stays, since it may hold a number. */
export function vSliceId(name: string): string {
  const slug = fnfSlug(name.length > 60 ? name.slice(0, 52) + name.slice(-8) : name);
  return BASE_SONGS.has(slug) ? `${slug}-mod` : slug;
}

/** The files that make a mod of some songs. A song that is in no level is not in Freeplay. */
export function writeModFiles(listings: unknown[], options: PackOptions) {
  const { name, gameVersion = GAME_VERSION } = options;
  const songs = listings.filter(Boolean) as Listing[];
  const level = `${fnfSlug(name)}-songs`;
  const levelPath = `data/levels/${level}.json`;
  const ids = new Set([...earlierList(options, levelPath, "songs"), ...songs.map(({ id }) => id)]);
  const credited = earlierList(options, META_PATH, "contributors").map(
    (each) => fieldsOf(each).name,
  );
  const charters = new Set([...credited, ...songs.flatMap((song) => song.charters)]);
  const titleAsset = `storymenu/titles/${level}`;
  const meta = {
    title: name,
    description: ids.size === 1 ? "One song for Freeplay" : `${ids.size} songs for Freeplay`,
    contributors: [...charters].map((charter) => ({ name: charter })),
    api_version: wholeVersion(gameVersion),
    mod_version: "1.0.0",
    license: "Not stated",
  };
  const stored = {
    version: "1.0.0",
    name,
    titleAsset,
    props: [],
    visible: false,
    songs: [...ids],
  };
  return new Map([
    [META_PATH, prettyJson(meta)],
    [levelPath, prettyJson(stored)],
    [
      `images/${titleAsset}.png`,
      Uint8Array.from(BLANK_PNG.match(/../g) ?? [], (hex) => Number.parseInt(hex, 16)),
    ],
  ]);
}

function wholeVersion(version: string): string {
  if (/^\d+\.\d+$/.test(version)) return `${version}.0`;
  if (/^\d+\.\d+\.\d+$/.test(version)) return version;
  throw unexpected(`a version such as ${GAME_VERSION}`, version, "gameVersion", "invalid-option");
}
