import { ChartError } from "@rhythmkit/chart";
import { isJsonObject, type JsonObject } from "@rhythmkit/chart/format";
import { beatmapVersion, tempoKeyOf } from "../beatmap.ts";
import { numberAt } from "../values.ts";
import type { Changes } from "./changes.ts";

/** A shift adds beats at the start, at the first tempo, and a rate multiplies every tempo. */
export interface Move {
  beats: number;
  rate: number;
}

/** The lists of a version 3 or 4 file whose entries are on a beat. The rest are tables of data. */
const TIMED =
  /^(fake)?(colorNotes|bombNotes|obstacles|(burst)?sliders|arcs|chains|waypoints|spawnRotations|bookmarks|BPMChanges|\w*Events|\w*BoxGroups)$/i;
const V2_TIMED = /^_(notes|obstacles|sliders|waypoints|bookmarks|BPMChanges|\w*events)$/i;

function beatKeysOf(list: string, isV2: boolean): string[] {
  if (isV2) return list === "_sliders" ? ["_headTime", "_tailTime"] : ["_time"];
  if (/^(arcs|chains)$/.test(list)) return ["hb", "tb"];
  return /sliders$/i.test(list) ? ["b", "tb"] : ["b"];
}

/** Moves everything in a difficulty or lightshow, mods' events and editors' bookmarks included. */
export function moveObjects(changes: Changes, { beats, rate }: Move): void {
  const { file } = changes;
  const isV2 = beatmapVersion(file) === 2;
  for (const path of timedLists(file, isV2)) {
    const list = path.at(-1) as string;
    changes.inList(path, (get, entry) => {
      const tempoKey = list === "bpmEvents" ? "m" : list === "_events" && tempoKeyOf(entry, file);
      const bpmKey = tempoKey || (/BPMChanges$/i.test(list) && (isV2 ? "_BPM" : "m"));
      const moved = (beat: number) => (tempoKey ? movedChange(beat, beats) : beat + beats);
      const values = beatKeysOf(list, isV2).map((key) => [key, moved(get(key))]);
      return { ...Object.fromEntries(values), ...(bpmKey && { [bpmKey]: get(bpmKey) * rate }) };
    });
  }
}

function timedLists(file: JsonObject, isV2: boolean): string[][] {
  const customKey = isV2 ? "_customData" : "customData";
  const custom = isJsonObject(file[customKey]) ? Object.keys(file[customKey]) : [];
  const paths = [
    ...Object.keys(file).map((key) => [key]),
    ...custom.map((key) => [customKey, key]),
  ];
  return paths.filter((path) => (isV2 ? V2_TIMED : TIMED).test(path.at(-1) as string));
}

/** The first tempo stays at beat 0, and the others move with the notes. */
function movedChange(beat: number, beats: number): number {
  if (beat <= 0 || Number.isNaN(beat)) return beat;
  if (beat + beats > 0) return beat + beats;
  throw new ChartError(
    "invalid-value",
    "The shift would put a tempo change before the audio starts",
  );
}

/** Version 4's tempos follow from how many samples each region's beats take. */
export function moveRegions(changes: Changes, { beats, rate }: Move, seconds: number): void {
  const { file } = changes;
  const samples = seconds * numberAt(file, "songFrequency");
  const movedSample = (sample: number) =>
    sample <= 0 ? sample : Math.round((sample + samples) / rate);
  changes.inList(["bpmData"], (get) => ({
    si: movedSample(get("si")),
    ei: movedSample(get("ei")),
    sb: movedChange(get("sb"), beats),
    eb: movedChange(get("eb"), beats),
  }));
  changes.inList(["lufsData"], (get) => ({
    si: Math.round(get("si") / rate),
    ei: Math.round(get("ei") / rate),
  }));
  if (rate === 1 || !file.songSampleCount) return;
  changes.list.push({
    path: ["songSampleCount"],
    value: Math.round(numberAt(file, "songSampleCount") / rate),
  });
}
