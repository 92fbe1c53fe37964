import { createTiming, DEFAULT_LIMITS, endTime, type Song } from "@rhythmkit/chart";
import {
  chartsToWrite,
  describeValue,
  encodeText,
  groupBy,
  type PackOptions,
  type SongFolder,
  type SongWriter,
  safeFileName,
  type WriterOptions,
} from "@rhythmkit/chart/format";
import { crc32 } from "@rhythmkit/zip";
import { fnfChartFileName, fnfSlug } from "../files/names.ts";
import { itemsOf } from "../reading/context.ts";
import { HOLDS, writeFnf } from "../write.ts";
import { fewestSections } from "../writing/plan-sections.ts";
import { planDifficulties } from "./difficulties.ts";
import { FNF } from "./format.ts";
import { earlierList, outputCounter, prettyJson, SECTION_BYTES, vocalsBySide } from "./mods.ts";

/** With a difficulty's limit, it keeps a chart's file name within 255 bytes. */
const LONGEST_TITLE = 60;

/** What a week says of one song. */
interface Listing {
  title: string;
  difficulties: string;
}

/** A Psych Engine mod: the charts, the audio, and the week that lists the song in Freeplay. */
export const fnfWriter: SongWriter<"fnf"> = {
  format: FNF,
  holds: HOLDS,
  media: { audio: ["vorbis"], cover: [], video: [], vocals: 2 },
  needsCharts: true,
  namesChartsApart: true,
  keepsLanes: Array.from({ length: DEFAULT_LIMITS.lanes }, (_, index) => index + 1),
  destination: "Put the mod's folder in Psych Engine's mods folder, and look in Freeplay.",
  pack: { merged: true, keyOf: packKey, finish: writePack },
  write: writePsychMod,
};

function writePsychMod(source: Song, out: SongFolder, options: WriterOptions): void {
  const title = usableTitle(source, out, options);
  const song = { ...source, title };
  const slug = fnfSlug(title);
  refuseIfHuge(song, options);
  const difficulties = planDifficulties(song, options, out.losses);
  const count = outputCounter(options.limits);
  for (const { index, name, speed } of difficulties) {
    // The other charts would be checked again with each one.
    const written = writeFnf(
      { ...song, charts: song.charts.slice(index, index + 1) },
      { speed, limits: options.limits },
    );
    count(written.bytes.length);
    out.addChart(`data/${slug}/${fnfChartFileName(title, name)}`, written);
  }
  if (song.audio) out.addAudio(song, song.audio, `songs/${slug}/Inst`);
  writeVocals(song, out, `songs/${slug}/Voices`);

  const names = difficulties.map(({ name }) =>
    name.replace(/^[a-z]/, (letter) => letter.toUpperCase()),
  );
  const listing: Listing = { title, difficulties: names.join(", ") };
  // The engine loads only one week of each name, whichever mod it is in.
  if (options.pack === undefined)
    out.add(`weeks/${fnfSlug(options.name)}.json`, writeWeek(title, [listing]));
  else out.listing = listing;
}

/** Spares writing up to the limit where the sections alone are sure to pass it. */
function refuseIfHuge(song: Song, { limits }: WriterOptions): void {
  const count = outputCounter(limits);
  for (const { timing = createTiming(song.bpm), notes } of chartsToWrite(song, "lanes", {
    limits,
  })) {
    count(fewestSections(timing, endTime(notes)) * SECTION_BYTES);
  }
}

function writeVocals(song: Song, out: SongFolder, stem: string): void {
  const sides = vocalsBySide(song);
  const [player] = sides.player;
  const opponent = sides.opponent[0] ?? sides.player[1];
  if (player) out.addAudio(song, player, opponent ? `${stem}-Player` : stem);
  if (opponent) out.addAudio(song, opponent, `${stem}-Opponent`);
  const unused = (song.vocals?.length ?? 0) - [player, opponent].filter(Boolean).length;
  out.losses.add(
    "vocals-dropped",
    "Psych Engine plays two vocal tracks at most",
    undefined,
    unused,
  );
}

/** The engine makes paths from the title, so in a pack a title must be as unique as the song's name. */
function usableTitle(
  { title, id }: Song,
  { losses }: SongFolder,
  { name, pack }: WriterOptions,
): string {
  const wanted = title || id;
  // The engine itself deals with only some of what a path forbids.
  const inPath = wanted.replace(/[<>:"?.]/g, "").trim();
  const isUsable = inPath === safeFileName(inPath) && wanted.length <= LONGEST_TITLE;
  let usable = isUsable ? wanted : safeFileName(wanted.slice(0, LONGEST_TITLE));
  if (pack !== undefined && packKey(usable) !== packKey(name)) usable = shorten(name);
  const message = "The title was changed, since Psych Engine uses it as a folder name";
  if (title && usable !== title) losses.add("title-changed", message, describeValue(usable));
  return usable;
}

/** Keeps the end of a long name, where a number may tell it from another. */
function shorten(name: string): string {
  return name.length > LONGEST_TITLE
    ? safeFileName(name.slice(0, LONGEST_TITLE - 8) + name.slice(-8))
    : name;
}

/** Titles with one folder have one key, and so have a title and the file name that is made from it. */
function packKey(name: string): string {
  return fnfSlug(shorten(name)).replace(/[-_]/g, "");
}

/** Difficulties belong to a week, so there is one for each set of them, named alike in every run. */
function writePack(listings: unknown[], options: PackOptions): Map<string, Uint8Array> {
  const { name } = options;
  const about = { name, description: "Songs for Freeplay", restart: false, runsGlobally: false };
  const files = new Map<string, Uint8Array>([["pack.json", prettyJson(about)]]);
  const songs = listings.filter(Boolean) as Listing[];
  for (const [difficulties, week] of groupBy(songs, (song) => song.difficulties)) {
    const path = `weeks/${fnfSlug(name)}-${crc32(encodeText(difficulties)).toString(16)}.json`;
    files.set(path, writeWeek(name, week, earlierList(options, path, "songs")));
  }
  return files;
}

function writeWeek(name: string, songs: Listing[], earlier: unknown[] = []): Uint8Array {
  const known = new Set(earlier.map((entry) => itemsOf(entry)[0]));
  const added = songs.filter(({ title }) => !known.has(title));
  return prettyJson({
    songs: [...earlier, ...added.map(({ title }) => [title, "dad", [120, 140, 230]])],
    difficulties: songs[0]?.difficulties,
    weekName: name,
    storyName: name,
    weekCharacters: ["dad", "bf", "gf"],
    weekBackground: "stage",
    weekBefore: "",
    startUnlocked: true,
    hiddenUntilUnlocked: false,
    hideStoryMode: true,
    hideFreeplay: false,
  });
}
