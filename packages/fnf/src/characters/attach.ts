import {
  type Character,
  type Characters,
  characterFiles,
  type LaneChart,
  laneCharts,
  lastIndexAtMost,
  type Song,
} from "@rhythmkit/chart";
import { describeValue, type JsonObject } from "@rhythmkit/chart/format";
import { chartExtra, DEFAULT_HEADER, noteExtra } from "../extra.ts";
import { indexOf } from "../files/path-index.ts";
import { parseObject } from "../parse-object.ts";
import { fieldsOf, textOf } from "../reading/context.ts";
import type { FnfCharacter } from "./character.ts";
import type { ModArt } from "./mod-art.ts";
import { pygameSprite } from "./pygame.ts";
import { fnfSprite } from "./sprite.ts";

/** Gives a song the characters that its fullest chart names, and their pictures. */
export function attachCharacters(song: Song, art: ModArt): void {
  if (!indexOf(art.folder.allPaths).hasCharacters(art.chart)) return;
  const songData = art.folder.find("songData.json");
  const cast = songData ? pygameCast(song, songData, art) : namedCast(song, art);
  const drawn = Object.entries(cast).filter(
    ([, character]) => character?.icon || character?.sprite,
  );
  if (drawn.length === 0) return;

  song.characters = Object.fromEntries(drawn);
  for (const file of characterFiles(song.characters)) {
    song.assets.set(file, art.pictures.get(file) as Uint8Array);
  }
  laneCharts(song).forEach(markSinging);
}

function namedCast(song: Song, art: ModArt): Characters {
  const chart = song.charts.at(-1);
  const { header = {} } = chart ? chartExtra(chart) : {};
  const id = (key: string) => textOf(header[key] ?? DEFAULT_HEADER[key]);
  return {
    player: loadSinger(id("player1"), art, true),
    opponent: loadSinger(id("player2"), art, false),
    bystander: loadBystander(textOf(header.gfVersion ?? header.player3 ?? "gf"), art),
  };
}

function loadSinger(name: string, art: ModArt, isPlayer: boolean): Character {
  const stored = loadCharacter(name, art) ?? psychStandIn(art);
  const id = stored?.icon ?? name;
  const plain = `images/icons/${id}.png`;
  const usual = `images/icons/icon-${id}.png`;
  const icons =
    stored?.engine === "v-slice" ? [usual] : [plain, usual, `images/icons/${id}/icon.png`];
  if (stored && !art.find(...icons)) art.missing(usual);
  const icon = art.picture(...icons);
  const sprite = stored && loadSprite(stored, name, art, isPlayer);
  return { name, ...(icon && { icon }), ...(sprite && { sprite }) };
}

/** Every chart names a girlfriend, whether or not its mod has one, so a missing file is no fault. */
function loadBystander(name: string, art: ModArt): Character | undefined {
  const stored = art.orWarn(name, () => art.character(name));
  const sprite = stored && loadSprite(stored, name, art, false);
  return sprite && { name, sprite: { ...sprite, sing: {}, alt: {}, miss: {} } };
}

function loadCharacter(id: string, art: ModArt): FnfCharacter | undefined {
  if (art.find(`characters/${id}.json`, `data/characters/${id}.json`)) {
    return art.orWarn(id, () => art.character(id));
  }
  return art.find(`data/characters/${id}.xml`)
    ? art.unsupported("Codename Engine's", id)
    : art.missing(id);
}

/** Psych Engine puts `bf` in place of a character that it cannot load. */
function psychStandIn(art: ModArt): FnfCharacter | undefined {
  const standIn = art.orWarn("bf", () => art.character("bf"));
  return standIn?.engine === "psych" ? standIn : undefined;
}

function loadSprite(stored: FnfCharacter, name: string, art: ModArt, isPlayer: boolean) {
  if (!["sparrow", "multisparrow"].includes(stored.renderType)) {
    return art.unsupported(describeValue(stored.renderType), name);
  }
  if (!stored.images.some((image) => art.sheet(image))) return undefined;
  return art.orWarn(name, () => fnfSprite(stored, (image) => art.sheet(image), { isPlayer }));
}

function pygameCast({ bpm }: Song, songData: string, art: ModArt): Characters {
  const load = (path: string | undefined): JsonObject =>
    (path && art.orWarn(path, () => parseObject(art.folder.load(path) ?? "", art.options))) || {};
  const loadOne = (entry: unknown, isPlayer: boolean): Character | undefined => {
    const { Name, size } = fieldsOf(entry);
    const name = textOf(Name);
    if (name === "" || name === "None") return undefined;
    const sheet = art.sheet(`Characters/${name}/character`);
    const { offset } = load(art.find(`images/characters/${name}/offset.json`));
    const details = load(art.find(`images/characters/${name}/characterData.json`));
    const options = {
      bpm,
      isPlayer,
      size,
      offset,
      facesLeft: details.texture_direction === "Left",
    };
    return sheet && { name, sprite: art.orWarn(name, () => pygameSprite(sheet, options)) };
  };
  const { character1, character2 } = load(songData);
  return { player: loadOne(character2, true), opponent: loadOne(character1, false) };
}

/** Note types by Psych's name, its index, the original game's flag and V-Slice's kind. */
const ALT_TYPES: unknown[] = ["Alt Animation", 1, true, "Alt Anim Note", "alt", "mom"];
const SILENT_TYPES: unknown[] = ["No Animation", 5, "GF Sing", 4, "No Anim Note", "noanim"];

function markSinging(chart: LaneChart): void {
  const { sections = [] } = chartExtra(chart);
  for (const note of chart.opponent ?? []) {
    const section = sections[lastIndexAtMost(sections, note.time + 0.001, ({ time }) => time)];
    if (section?.keys.altAnim) note.singing = "alt";
  }
  for (const note of chart.notes.concat(chart.opponent ?? [])) {
    const { type } = noteExtra(note);
    if (ALT_TYPES.includes(type)) note.singing = "alt";
    if (SILENT_TYPES.includes(type)) note.singing = "none";
  }
}
