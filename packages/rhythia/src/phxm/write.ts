import type { GridChart, Song, WrittenFile } from "@rhythmkit/chart";
import {
  editMapping,
  extensionFor,
  type Feature,
  Losses,
  oneChartToWrite,
  reportUnsupported,
} from "@rhythmkit/chart/format";
import { difficultyOf, lengthOf, ownExtra, type RhythiaExtra } from "../extra.ts";
import { loadAudio, loadShown } from "../media.ts";
import { DIFFICULTIES, mappersOf, writeId } from "../names.ts";
import { CENTRED, notesToWrite, reportBpm } from "../notes.ts";
import { fallbackDifficulty, levelOf, type WriteRhythiaOptions } from "../write-options.ts";
import { COVER_FILE, type PhxmNote, VIDEO_FILE } from "./document.ts";
import { serializePhxm } from "./serialize.ts";

export const PHXM_HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "audio",
  "cover",
  "video",
  "chart-name",
  "chart-audio",
  "authors",
  "level",
];

const LABEL = ".phxm";
/** Notes, and then timing points and ten kinds of visual effect, each with a four-byte count. */
const KINDS = 12;

/**
 * Writes one grid chart, with the song's audio, cover and video, as the open-source Rhythia loads it.
 * @throws ChartError for a lane chart, or for a value that the format cannot store.
 */
export function writePhxm(song: Song, options: WriteRhythiaOptions = {}): WrittenFile {
  const losses = new Losses();
  const chart = oneChartToWrite(song, "grid", options, losses);
  reportUnsupported(song, [chart], { label: LABEL, extraKey: "phxm", holds: PHXM_HOLDS }, losses);
  const extra = ownExtra(chart, "phxm");
  const notes = notesToWrite(chart, LABEL, losses);
  reportBpm(song.bpm, notes, LABEL, losses);
  const { files, flags } = packMedia(song, chart, losses);

  const difficulty = difficultyOf(chart, extra) ?? fallbackDifficulty(options);
  const metadata = {
    ArtistLink: "",
    ArtistPlatform: "",
    ...extra.keys,
    ID: writeId(song, options.chart ?? 0, losses),
    Artist: song.artist,
    Title: song.title,
    Mappers: mappersOf(chart),
    // The game looks its label and colour up by this number.
    Difficulty: DIFFICULTIES[difficulty] ? difficulty : 0,
    DifficultyName: chart.name,
    Length: lengthOf(chart, extra, notes),
    Rating: levelOf(chart),
    ...flags,
  };
  const objects = {
    kinds: KINDS,
    notes: notes.map(({ ms, x, y }) => toPhxmNote(ms, x, y)),
    effects: effectsToWrite(chart, extra, losses),
  };
  return { bytes: serializePhxm({ metadata, ...objects, files }, options), losses: losses.list() };
}

/** The game reads a position byte without its sign, so only the nine cells are stored as bytes. */
export function toPhxmNote(ms: number, modelX: number, modelY: number): PhxmNote {
  const [x, y] = CENTRED.fromModel(modelX, modelY);
  const isCell = [x, y].every((value) => [-1, 0, 1].includes(value));
  return { ms, x, y, isFloat: !isCell };
}

/** The game refuses a map that says it has a file and does not. */
function packMedia(song: Song, chart: GridChart, losses: Losses) {
  const audioName = chart.audio || song.audio;
  const audio = loadAudio(song, audioName, losses);
  const cover = loadShown(song, "cover", ["png"], losses);
  const video = loadShown(song, "video", ["mp4"], losses);
  const AudioExt = audio && audioName ? extensionFor(song, audioName) : "mp3";
  const files = new Map<string, Uint8Array>();
  if (audio) files.set(`audio.${AudioExt}`, audio);
  if (cover) files.set(COVER_FILE, cover);
  if (video) files.set(VIDEO_FILE, video);
  const flags = { HasAudio: Boolean(audio), HasCover: Boolean(cover), HasVideo: Boolean(video) };
  return { files, flags: { ...flags, AudioExt } };
}

/** No program that is known reads or writes effects, so there is no telling where their times are. */
function effectsToWrite(chart: GridChart, { effects }: RhythiaExtra, losses: Losses): Uint8Array {
  if (effects && editMapping(chart).isIdentity) return effects;
  const message = "The map's visual effects were dropped, as they cannot follow an edit";
  if (effects) losses.addAs("detail", "effects-dropped", message);
  return new Uint8Array((KINDS - 1) * 4);
}
