import { type Chart, characterFiles, type Song, soundFiles } from "@rhythmkit/chart";
import { audioDelay } from "@rhythmkit/chart/format";
import type { Mixer } from "./audio/mixer.ts";

/** A decoded file of music or vocals. */
export interface Track {
  name: string;
  buffer: AudioBuffer;
  /** The song time of its first sample. It is above 0 for an MP3 that the song's game starts late. */
  delay: number;
}

/** A chart with its sound and pictures decoded, so that starting it again is instant. */
export interface LoadedChart {
  song: Song;
  chart: Chart;
  tracks: Track[];
  /** Keysounds and samples, by file name. */
  sounds: Map<string, AudioBuffer>;
  pictures: Map<string, ImageBitmap>;
  /** The files that this browser could not decode. The chart plays without them. */
  undecodable: string[];
}

/** Decodes the sound and pictures that a chart uses, from its song's `assets`. */
export async function loadChart(
  song: Song,
  chart: Chart,
  mixer: Pick<Mixer, "decode">,
): Promise<LoadedChart> {
  const [tracks, sounds, pictures] = await Promise.all([
    loadTracks(song, mixer, chart),
    decodeFiles(song, soundFiles(chart), (bytes) => mixer.decode(bytes)),
    decodeFiles(song, pictureFiles(song, chart), (bytes) => createImageBitmap(toBlob(bytes))),
  ]);
  const undecodable = [tracks, sounds, pictures].flatMap((files) => files.undecodable);
  return {
    song,
    chart,
    tracks: tracks.tracks,
    sounds: sounds.decoded,
    pictures: pictures.decoded,
    undecodable,
  };
}

/** Decodes only the music, which may be a chart's own, and the vocals. */
export async function loadTracks(
  song: Song,
  mixer: Pick<Mixer, "decode">,
  chart?: Chart,
): Promise<Pick<LoadedChart, "tracks" | "undecodable">> {
  const music = song.assets.has(chart?.audio ?? "") ? chart?.audio : song.audio;
  const names = [music, ...(song.vocals ?? [])];
  const { decoded, undecodable } = await decodeFiles(song, names, (bytes) => mixer.decode(bytes));
  const tracks = [...decoded].map(([name, buffer]) => {
    return { name, buffer, delay: audioDelay(song.assets.get(name), song.source?.format) };
  });
  return { tracks, undecodable };
}

function pictureFiles(song: Song, chart: Chart): (string | undefined)[] {
  const ofEvents = song.events.map((event) => ("file" in event ? event.file : undefined));
  const ofField =
    chart.field === "grid"
      ? chart.notes.map(({ texture }) => texture)
      : characterFiles(song.characters);
  return [song.background, ...ofEvents, ...ofField];
}

async function decodeFiles<Decoded>(
  { assets }: Song,
  names: Iterable<string | undefined>,
  decode: (bytes: Uint8Array) => Promise<Decoded>,
) {
  const present = [...new Set(names)].filter((name): name is string => assets.has(name ?? ""));
  const outcomes = await Promise.allSettled(
    present.map((name) => decode(assets.get(name) as Uint8Array)),
  );
  const decoded = new Map<string, Decoded>();
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === "fulfilled") decoded.set(present[index] as string, outcome.value);
  }
  return { decoded, undecodable: present.filter((name) => !decoded.has(name)) };
}

export const toBlob = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);
