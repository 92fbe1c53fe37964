import {
  DEFAULT_LIMITS,
  type LaneChart,
  type LaneNote,
  type Song,
  type Sound,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import { type Diagnostics, editMapping, type Losses, unexpected } from "@rhythmkit/chart/format";
import { textOf } from "../document.ts";
import { type AutoKeysound, filesOf } from "../extra.ts";
import { chartExtra, noteExtra, rememberedTags } from "./remembered.ts";

/** A `K` that is yet to be given its row. */
export interface TimedKeysound extends Omit<AutoKeysound, "beat"> {
  time: number;
  beat: number | undefined;
}

/** A song's `KEYSOUNDS`: the remembered list, and after it any further file that the model names. */
export class Keysounds {
  readonly files: string[];
  readonly #remembered: number;
  readonly #indices = new Map<string, number>();
  readonly #losses: Losses;

  constructor(song: Song, losses: Losses) {
    this.files = filesOf("KEYSOUNDS", textOf(rememberedTags(song, "song"), "KEYSOUNDS"));
    this.#remembered = this.files.length;
    this.#losses = losses;
    for (const [index, file] of this.files.entries()) this.#indices.set(file, index);
  }

  get hasGrown(): boolean {
    return this.files.length > this.#remembered;
  }

  /** The index that follows a note's character, if any. */
  ofNote(note: LaneNote, chart: LaneChart): number | undefined {
    const { keysound } = noteExtra(note);
    const [sound, ...others] = note.sounds ?? [];
    const message = "A note plays only one sound, its first";
    this.#losses.add("keysounds-dropped", message, undefined, others.length);
    if (sound) return this.#indexOf(sound, keysound);
    return this.#isModelled(keysound, chart) ? undefined : keysound;
  }

  /** A chart's samples, and those of its `K`s that the model was never given. */
  automatic(chart: LaneChart, timelineOf: (timing: Timing) => Timeline): TimedKeysound[] {
    const mapping = editMapping(chart);
    const sounds: TimedKeysound[] = [];
    for (const sample of chart.samples ?? []) {
      const { time } = sample;
      if (!(Math.abs(time) <= DEFAULT_LIMITS.seconds)) {
        throw unexpected("a time within a day of the audio's start", time, "samples");
      }
      const { beat, lane = 0, player, keysound: old } = noteExtra(sample) as Partial<AutoKeysound>;
      const keysound = this.#indexOf(sample, old);
      if (keysound === undefined) continue;
      const editedBeat = beat === undefined ? undefined : mapping.beat(beat);
      sounds.push({ time, beat: editedBeat, lane: mapping.lane(lane), player, keysound });
    }
    for (const sound of chartExtra(chart).autoKeysounds ?? []) {
      if (this.#isModelled(sound.keysound, chart)) continue;
      const beat = mapping.beat(sound.beat);
      const time = chart.timing ? timelineOf(chart.timing).timeAt(beat) : Number.NaN;
      if (Math.abs(time) <= DEFAULT_LIMITS.seconds) {
        sounds.push({ ...sound, time, beat, lane: mapping.lane(sound.lane) });
      } else reportLostKeysound(this.#losses);
    }
    return sounds;
  }

  #isModelled(keysound: number | undefined, chart: LaneChart): boolean {
    const hasFile = keysound !== undefined && keysound < this.#remembered;
    return hasFile && chartExtra(chart).asRead?.hasSounds === true;
  }

  #indexOf({ file, volume = 1 }: Sound, remembered: number | undefined): number | undefined {
    if (typeof file !== "string") throw unexpected("a file name", file, "a sound's file");
    if (file.trim() === "" || file.includes(",")) {
      this.#losses.add("keysounds-dropped", "A sound's name is blank or has a comma", file);
      return undefined;
    }
    if (volume !== 1) {
      this.#losses.addAs("detail", "volumes-dropped", "A simfile plays every sound at full volume");
    }
    if (remembered !== undefined && this.files[remembered] === file) return remembered;
    if (!this.#indices.has(file)) {
      this.#indices.set(file, this.files.length);
      this.files.push(file);
    }
    return this.#indices.get(file);
  }
}

export function reportLostKeysound(losses: Diagnostics): void {
  losses.add("keysounds-dropped", "An automatic keysound had no time or no free column");
}
