import { createSong, createTiming, type Song, type SongEvent, sortByTime } from "@rhythmkit/chart";
import { fileStem, numberedFileName, safeFileName, UniqueNames } from "@rhythmkit/chart/format";
import { emptyChart, type Layout } from "./charts.ts";
import { type State, withSong } from "./state.ts";

/** A picked or dropped file. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export function randomId(): string {
  const [number = 0] = crypto.getRandomValues(new Uint32Array(1));
  return number.toString(16).padStart(8, "0");
}

/** A song with one empty chart. A file called "Artist - Title" gives both. */
export function songFromAudio(
  { name, bytes }: NamedBytes,
  { bpm, firstBeat }: { bpm: number; firstBeat: number },
  layout: Layout,
): Song {
  const stem = fileStem(name).replaceAll("_", " ").trim();
  const [, artist = "", title = stem] = /^(.*\D.*?) - (.+)$/.exec(stem) ?? [];
  const audio = safeFileName(name);
  const timing = createTiming(bpm, { start: Math.round(firstBeat * 1000) / 1000 });
  const charts = [emptyChart("Medium", layout, timing)];
  const assets = new Map([[audio, bytes]]);
  return createSong({ id: `song-${randomId()}`, title, artist, bpm, audio, assets, charts });
}

/** A copy with an id and a title of its own, so that no game takes it for the original. */
export function forkSong(song: Song): Song {
  return { ...song, id: `${song.id}-${randomId()}`, title: `${song.title} (remix)` };
}

/** The id of the format that the song's own file was in, if it came from one. */
export const ownFormat = ({ source }: Song) => source?.writer ?? source?.format;

/** The editor always shows a chart, so a song that has none gets an empty one. */
export function withAChart(song: Song): Song {
  return song.charts.length > 0 ? song : { ...song, charts: [emptyChart("Medium", 4)] };
}

/** Adds a file under a name that no other has, and makes the edit that puts it to use. */
export function withFile(
  state: State,
  file: NamedBytes,
  use: (state: State, name: string) => State,
): State {
  const { assets } = state.song;
  const names = new UniqueNames(numberedFileName);
  for (const taken of assets.keys()) names.claim(taken);
  const name = names.claim(safeFileName(file.name));
  return use(withSong(state, { assets: new Map(assets).set(name, file.bytes) }), name);
}

/** Takes `old` out of a list of events or hints, and puts `added` in at its time. */
export function replaceTimed<Item extends { time: number }>(
  items: readonly Item[],
  old: Item | undefined,
  added: Item | undefined,
): Item[] {
  if (!added) return items.filter((item) => item !== old);
  return sortByTime(old ? items.map((item) => (item === old ? added : item)) : [...items, added]);
}

/** What each kind of event starts as. */
export const NEW_EVENTS: { [Type in SongEvent["type"]]: Extract<SongEvent, { type: Type }> } = {
  text: { time: 0, type: "text", value: "Go!", hold: 1 },
  flash: { time: 0, type: "flash", value: 0.5 },
  shake: { time: 0, type: "shake", value: 0.5 },
  zoom: { time: 0, type: "zoom", value: 1.1, fade: 0.5 },
  bg_color: { time: 0, type: "bg_color", hue: 0.6, fade: 1 },
  bg_image: { time: 0, type: "bg_image", file: "", fade: 1, dim: 0.5 },
  note_skin: { time: 0, type: "note_skin", file: "" },
  note_scale: { time: 0, type: "note_scale", value: 1.2 },
};
