import type { Song } from "@rhythmkit/chart";
import {
  describeValue,
  encodeText,
  type SongFolder,
  type SongWriter,
  safeFileName,
  UniqueNames,
  type WriterOptions,
} from "@rhythmkit/chart/format";
import { fnfChartFileName, fnfSlug } from "../file-names.ts";
import { HOLDS, writeFnf } from "../write.ts";
import { FNF } from "./format.ts";

/** Together they keep a chart's file name within 255 bytes. */
const LONGEST_TITLE = 60;
const LONGEST_DIFFICULTY = 20;

/** A Psych Engine mod: the charts, the audio, and the week that lists the song in Freeplay. */
export const fnfWriter: SongWriter<"fnf"> = {
  format: FNF,
  holds: HOLDS,
  media: { audio: ["vorbis"], cover: [], video: [], vocals: 2 },
  needsCharts: true,
  namesChartsApart: true,
  write: writePsychMod,
};

function writePsychMod(source: Song, out: SongFolder, { name, limits }: WriterOptions): void {
  const title = usableTitle(source, out);
  const song = { ...source, title, vocals: source.vocals?.slice(0, 2) };
  const slug = fnfSlug(title);
  const difficulties = nameDifficulties(song);
  difficulties.forEach((difficulty, chart) => {
    const path = `data/${slug}/${fnfChartFileName(title, difficulty)}`;
    out.addChart(path, writeFnf(song, { chart, limits }));
  });

  const addAudio = (file: string, stem: string) =>
    out.addAudio(song, file, `songs/${slug}/${stem}`);
  if (song.audio) addAudio(song.audio, "Inst");
  const voices = song.vocals?.length === 1 ? ["Voices"] : ["Voices-Player", "Voices-Opponent"];
  for (const [index, file] of song.vocals?.entries() ?? []) addAudio(file, voices[index] as string);
  const unused = (source.vocals?.length ?? 0) - (song.vocals?.length ?? 0);
  out.losses.add(
    "vocals-dropped",
    "Psych Engine plays two vocal tracks at most",
    undefined,
    unused,
  );

  // The engine loads only one week of each name, whichever mod it is in.
  out.files.set(`weeks/${fnfSlug(name)}.json`, writeWeek(title, difficulties));
}

/** The engine makes paths from the title, and itself deals with only some of what a path forbids. */
function usableTitle({ title, id }: Song, { losses }: SongFolder): string {
  const wanted = title || id;
  const inPath = wanted.replace(/[<>:"?.]/g, "").trim();
  if (inPath === safeFileName(inPath) && wanted.length <= LONGEST_TITLE) return wanted;
  const usable = safeFileName(wanted.slice(0, LONGEST_TITLE));
  const message = "The title was changed, since Psych Engine uses it as a folder name";
  if (title) losses.add("title-changed", message, describeValue(usable));
  return usable;
}

function nameDifficulties({ charts }: Song): string[] {
  const slugs = new UniqueNames((slug, number) => `${slug}-${number}`);
  return charts
    .map(({ name }) => slugs.claim(fnfSlug(name.slice(0, LONGEST_DIFFICULTY) || "normal")))
    .map((slug) => slug.replace(/^[a-z]/, (letter) => letter.toUpperCase()));
}

function writeWeek(title: string, difficulties: string[]): Uint8Array {
  const week = {
    songs: [[title, "dad", [120, 140, 230]]],
    difficulties: difficulties.join(", "),
    weekName: title,
    storyName: title,
    weekCharacters: ["dad", "bf", "gf"],
    weekBackground: "stage",
    weekBefore: "",
    startUnlocked: true,
    hiddenUntilUnlocked: false,
    hideStoryMode: true,
    hideFreeplay: false,
  };
  return encodeText(`${JSON.stringify(week, null, 2)}\n`);
}
