import type { Codec, GridChart, Song, WrittenFile } from "@rhythmkit/chart";
import {
  clamp,
  describeValue,
  extraOf,
  type Feature,
  Losses,
  oneChartToWrite,
  reportUnsupported,
  unexpected,
} from "@rhythmkit/chart/format";
import { difficultyOf, keysSchema, lengthOf, ownExtra } from "../extra.ts";
import { loadAudio, loadShown } from "../media.ts";
import { DIFFICULTIES, joinTitle, mappersOf, splitTitle, writeId } from "../names.ts";
import { notesToWrite, reportBpm } from "../notes.ts";
import { tempoPoints } from "../tempo-points.ts";
import { fallbackDifficulty, levelOf, type WriteRhythiaOptions } from "../write-options.ts";
import { AUDIO_FILE, COVER_FILE, type RhmMap } from "./document.ts";
import { serializeRhm } from "./serialize.ts";

export const RHM_HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "audio",
  "cover",
  "chart-name",
  "chart-audio",
  "authors",
  "level",
  "tempo-changes",
];
export const RHM_COVERS: readonly Codec[] = ["png", "jpg"];

/** A dark grey PNG, 8 pixels square. */
const BLANK_COVER =
  "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAD0lEQVR42mNQwAEYhpYEAGFPGAHY2OnFAAAAAElFTkSuQmCC";

const LABEL = ".rhm";

/**
 * Writes one grid chart, with the song's audio and cover, as the Rhythia on Steam loads it.
 * @throws ChartError for a lane chart, or for a value that the format cannot store.
 */
export function writeRhm(song: Song, options: WriteRhythiaOptions = {}): WrittenFile {
  const losses = new Losses();
  const chart = oneChartToWrite(song, "grid", options, losses);
  reportUnsupported(song, [chart], { label: LABEL, extraKey: "rhm", holds: RHM_HOLDS }, losses);
  const extra = ownExtra(chart, "rhm");
  const notes = notesToWrite(chart, LABEL, losses);
  const points = chart.timing && tempoPoints(chart.timing);
  if (!points) reportBpm(song.bpm, notes, LABEL, losses);

  const files = packMedia(song, chart, losses);
  const title = writeTitle(song, losses);
  const stated = difficultyOf(chart, extra) ?? fallbackDifficulty(options);
  // One reader takes 1 to 5 and another 0 to 4.
  const difficulty = clamp(Math.round(stated), 1, 4);
  // A whole number suits every reader, so a fraction is written only where the game had one.
  const keepsFractions = song.source?.format === "rhm";
  const map: RhmMap = {
    OnlineId: null,
    OnlineStatus: null,
    ...extra.keys,
    LegacyId: writeId(song, options.chart ?? 0, losses),
    SongName: extra.names?.title === title ? extra.names.songName : title,
    Mappers: mappersOf(chart),
    Title: title,
    Duration: lengthOf(chart, extra, notes),
    Difficulty: difficulty,
    CustomDifficultyName: chart.name === DIFFICULTIES[difficulty] ? "" : chart.name,
    StarRating: levelOf(chart),
    Notes: notes.map((note) => ({
      ...extraOf(note, "rhm", keysSchema),
      Time: note.ms,
      X: checkFloat(note.x),
      Y: checkFloat(note.y),
    })),
    TimingPoints: points?.map(({ ms, bpm }) => ({
      OffsetMs: keepsFractions ? ms : Math.round(ms),
      Bpm: bpm,
    })),
    ImagePath: COVER_FILE,
    AudioFileName: files.get(AUDIO_FILE)?.length ? AUDIO_FILE : "",
  };
  return { bytes: serializeRhm({ map, files }, options), losses: losses.list() };
}

function checkFloat(position: number): number {
  if (Number.isFinite(Math.fround(position))) return position;
  throw unexpected("a position that the game can hold", position, "notes");
}

function writeTitle(song: Song, losses: Losses): string {
  const title = joinTitle(song);
  const message = "The artist and title share one field, which now splits elsewhere";
  if (splitTitle(title).artist !== song.artist)
    losses.add("artist-changed", message, describeValue(title));
  return title;
}

/** The game refuses a map that lacks either entry. */
function packMedia(song: Song, chart: GridChart, losses: Losses): Map<string, Uint8Array> {
  const audio = loadAudio(song, chart.audio || song.audio, losses);
  const cover = loadShown(song, "cover", RHM_COVERS, losses);
  if (!audio)
    losses.addAs("unplayable", "silent-map", "An .rhm needs audio, and the song has none");
  if (!cover) losses.addAs("detail", "cover-added", "An .rhm needs a cover, so it got a blank one");
  return new Map([
    [AUDIO_FILE, audio ?? new Uint8Array()],
    [COVER_FILE, cover ?? Uint8Array.from(atob(BLANK_COVER), (byte) => byte.charCodeAt(0))],
  ]);
}
