import { type Chart, codecOf, type Sample, type Song } from "@rhythmkit/chart";
import { describeValue, type Feature, fileExtension, type Media } from "@rhythmkit/chart/format";
import { canDecode } from "../decoding/decode.ts";
import { encodeVorbis } from "../encode.ts";
import { keyOfSounds, soundsToMix, withoutSounds } from "./keysounds.ts";
import type { Studio } from "./studio.ts";

/** What a song is finished for. */
export interface Target {
  media: Media;
  holds: readonly Feature[];
}

/** One piece of music to be made, and the charts that play it. */
interface Music {
  file: string | undefined;
  samples: Sample[];
  charts: Chart[];
}

/** What is not recognised goes by its extension. What has no decoder is for the writer to report. */
function needsEncoding(name: string, studio: Studio, { media }: Target): boolean {
  const bytes = studio.assets.get(name);
  const codec = bytes && (codecOf(bytes) ?? fileExtension(name));
  return canDecode(codec) && !media.audio.some((playable) => playable === codec);
}

/** Music that is missing or has no decoder is left alone, since a mix of the rest would hide it. */
function isWorkable(bytes: Uint8Array | undefined): boolean {
  const codec = bytes && codecOf(bytes);
  return codec ? canDecode(codec) : bytes !== undefined;
}

/** Makes one file of several, or of one that the target does not play. Gives its name. */
async function record(files: string[], samples: Sample[], studio: Studio, target: Target) {
  const [first] = files;
  const isAlone = first !== undefined && files.length === 1 && samples.length === 0;
  if (isAlone && !needsEncoding(first, studio, target)) return first;
  const bytes = await encodeVorbis(await studio.play(files, samples));
  if (isAlone) {
    studio.mended.add("audio-encoded", "Audio was re-encoded as Ogg Vorbis", describeValue(first));
  }
  return studio.add(first ?? "music", "ogg", bytes, isAlone ? "vorbis" : "mixed");
}

/**
 * The first is the song's own. Charts on one backing track differ only in their hit sounds, so they
 * share the fullest set. Without a track the sounds are the music, and only equal sets are shared.
 */
function listMusic(song: Song, studio: Studio, { holds }: Target): Music[] {
  const byKey = new Map<string, Music>();
  if (song.audio) byKey.set(`file ${song.audio}`, { file: song.audio, samples: [], charts: [] });
  for (const chart of song.charts) {
    const file = chart.audio || song.audio || undefined;
    const samples = soundsToMix(chart, holds);
    if (!file && !samples.some((sample) => studio.assets.has(sample.file))) continue;
    const key = file ? `file ${file}` : keyOfSounds(samples);
    const music = byKey.get(key) ?? { file, samples, charts: [] };
    if (samples.length > music.samples.length) music.samples = samples;
    music.charts.push(chart);
    byKey.set(key, music);
  }
  return [...byKey.values()];
}

/** Keeps as many tracks as the target plays, the last of them taking in the rest. */
async function finishVocals(song: Song, present: string[], studio: Studio, target: Target) {
  const room = target.media.vocals ?? 0;
  const { vocals = [], playerVocals = [], ...rest } = song;
  const isPlayers = (name: string) => playerVocals.includes(name);
  // The player's voice has to stay apart, to drop out on a miss.
  const playersFirst = present.toSorted((a, b) => Number(isPlayers(b)) - Number(isPlayers(a)));
  const groups = (present.length > room ? playersFirst : present)
    .slice(0, room)
    .map((name) => [name]);
  const surplus = playersFirst.slice(room);
  groups.at(-1)?.push(...surplus);
  if (room === 0) {
    studio.mended.add(
      "vocals-mixed",
      "Vocals were mixed into the music",
      undefined,
      surplus.length,
    );
  } else {
    const message = "Vocal tracks were mixed together, as the game plays fewer";
    studio.mended.add("vocals-merged", message, undefined, surplus.length);
  }

  const isMissing = (name: string) => !present.includes(name);
  const tracks: string[] = [];
  const players = playerVocals.filter(isMissing);
  for (const group of groups) {
    const track = await record(group, [], studio, target);
    tracks.push(track);
    if (group.every(isPlayers)) players.push(track);
  }
  tracks.push(...vocals.filter(isMissing));
  if (tracks.length === 0) return rest;
  return { ...rest, vocals: tracks, ...(song.playerVocals && { playerVocals: players }) };
}

/** Gives the song and each chart audio that the target plays, with nothing of the sound left out. */
export async function finishAudio(song: Song, studio: Studio, target: Target): Promise<Song> {
  const { media, holds } = target;
  if (!media.audio.includes("vorbis")) return song;
  const vocals = [...new Set(song.vocals)].filter((name) => studio.assets.has(name));
  const room = media.vocals ?? 0;
  const vocalsToMix = room === 0 ? vocals : [];
  const finished = { ...song };
  const charts = new Map<Chart, Chart>();
  let hasMusic = false;

  for (const [index, music] of listMusic(song, studio, target).entries()) {
    const { file, samples } = music;
    if (file && !isWorkable(studio.assets.get(file))) continue;
    const isDropped = index > 0 && song.audio && !holds.includes("chart-audio");
    if (isDropped) continue;

    const sounds = samples.some((sample) => studio.assets.has(sample.file)) ? samples : [];
    const files = file ? [file, ...vocalsToMix.filter((name) => name !== file)] : vocalsToMix;
    const audio = await record(files, sounds, studio, target);
    hasMusic = true;
    if (index === 0 && file === (song.audio || undefined)) finished.audio = audio;
    for (const chart of music.charts) {
      const played = sounds.length > 0 ? withoutSounds(chart, holds) : chart;
      const isOwn = chart.audio ? chart.audio !== audio : audio !== finished.audio;
      charts.set(chart, isOwn ? { ...played, audio } : played);
    }
    const message = "Keysounds were mixed into the music";
    studio.mended.add("keysounds-mixed", message, undefined, sounds.length);
  }
  finished.charts = song.charts.map((chart) => charts.get(chart) ?? chart);

  if (vocals.length === 0 || (room === 0 && !hasMusic)) return finished;
  return finishVocals(finished, vocals, studio, target);
}
