import { ChartError } from "@rhythmkit/chart";
import { checkShape, isJsonObject, type JsonObject, unexpected } from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import { customDataOf } from "./values.ts";

export const INFO_FILE = "Info.dat";
/** Version 1's, which is only ever refused. */
export const OLD_INFO_FILE = "info.json";

/** What `Info.dat` says, whatever its version. */
export interface Info {
  version: 2 | 4;
  title: string;
  subtitle: string;
  artist: string;
  bpm: number;
  audio: string;
  cover: string;
  previewStart: number;
  /** Deprecated: seconds to add to every note. */
  timeOffset: number;
  /** The file with the tempos of version 4 difficulties. */
  audioData: string;
  difficulties: Listed[];
}

/** One difficulty, as `Info.dat` lists it. */
export interface Listed {
  name: string;
  authors: string[];
  file: string;
  lightshow: string;
}

const text = z.nullish(z.string());
const number = z.nullish(z.number());
const listOf = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.nullish(z.array(z.object(shape)));

const v2Schema = z.object({
  _songName: text,
  _songSubName: text,
  _songAuthorName: text,
  _levelAuthorName: text,
  _beatsPerMinute: number,
  _songFilename: text,
  _coverImageFilename: text,
  _previewStartTime: number,
  _songTimeOffset: number,
  _difficultyBeatmapSets: listOf({
    _beatmapCharacteristicName: text,
    _difficultyBeatmaps: listOf({ _difficulty: text, _beatmapFilename: text }),
  }),
});

const v4Schema = z.object({
  song: z.nullish(z.object({ title: text, subTitle: text, author: text })),
  audio: z.nullish(
    z.object({
      songFilename: text,
      audioDataFilename: text,
      bpm: number,
      previewStartTime: number,
    }),
  ),
  coverImageFilename: text,
  difficultyBeatmaps: listOf({
    characteristic: text,
    difficulty: text,
    beatmapDataFilename: text,
    lightshowDataFilename: text,
    beatmapAuthors: z.nullish(z.object({ mappers: z.nullish(z.array(z.string())) })),
  }),
});

export const objectSchema = z.custom<JsonObject>(isJsonObject, "an object");

/** The first number of a file's own version. A file without one is version 2. */
export function majorVersion(file: JsonObject): number {
  const version = file.version ?? file._version;
  return version ? Number.parseInt(String(version), 10) : 2;
}

export function unsupported(file: JsonObject, known: string): ChartError {
  return unexpected(
    `version ${known}`,
    file.version ?? file._version,
    "version",
    "unsupported-version",
  );
}

/** @throws ChartError for version 1, or a value of the wrong type. */
export function readInfo(file: JsonObject): Info {
  if ("difficultyLevels" in file) {
    const message =
      "A Beat Saber map of version 1 is not supported; convert it in a map editor first";
    throw new ChartError("unsupported-version", message);
  }
  // Editors of the time put the game's or their own version here, so the keys decide.
  if ("_difficultyBeatmapSets" in file) return readV2(file);
  if (majorVersion(file) === 4) return readV4(file);
  if (majorVersion(file) === 2) return readV2(file);
  throw unsupported(file, "2 or 4");
}

function readV2(file: JsonObject): Info {
  const info = checkShape(v2Schema, file);
  const difficulties = (info._difficultyBeatmapSets ?? []).flatMap((set) =>
    (set._difficultyBeatmaps ?? []).map((each) => ({
      name: chartName(
        customDataOf(each)._difficultyLabel,
        each._difficulty,
        set._beatmapCharacteristicName,
      ),
      authors: info._levelAuthorName ? [info._levelAuthorName] : [],
      file: each._beatmapFilename ?? "",
      lightshow: "",
    })),
  );
  return {
    version: 2,
    title: info._songName ?? "",
    subtitle: info._songSubName ?? "",
    artist: info._songAuthorName ?? "",
    bpm: info._beatsPerMinute ?? 0,
    audio: info._songFilename ?? "",
    cover: info._coverImageFilename ?? "",
    previewStart: info._previewStartTime ?? 0,
    timeOffset: info._songTimeOffset ?? 0,
    audioData: "",
    difficulties,
  };
}

function readV4(file: JsonObject): Info {
  const { song, audio, coverImageFilename, difficultyBeatmaps } = checkShape(v4Schema, file);
  return {
    version: 4,
    title: song?.title ?? "",
    subtitle: song?.subTitle ?? "",
    artist: song?.author ?? "",
    bpm: audio?.bpm ?? 0,
    audio: audio?.songFilename ?? "",
    cover: coverImageFilename ?? "",
    previewStart: audio?.previewStartTime ?? 0,
    timeOffset: 0,
    audioData: audio?.audioDataFilename ?? "",
    difficulties: (difficultyBeatmaps ?? []).map((each) => ({
      name: chartName(customDataOf(each).difficultyLabel, each.difficulty, each.characteristic),
      authors: each.beatmapAuthors?.mappers?.filter(Boolean) ?? [],
      file: each.beatmapDataFilename ?? "",
      lightshow: each.lightshowDataFilename ?? "",
    })),
  };
}

/** Levels repeat across modes, so any mode but Standard is part of the name. */
function chartName(label: unknown, level?: string | null, mode?: string | null): string {
  const name = (typeof label === "string" && label.trim()) || level || "Normal";
  return !mode || /^\s*standard\s*$/i.test(mode) ? name : `${name} (${mode})`;
}
