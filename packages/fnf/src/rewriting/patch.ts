import { isJsonObject, type JsonChange, type JsonObject } from "@rhythmkit/chart/format";
import { itemsOf, toNumber } from "../reading/context.ts";

type Key = string | number;

/** A value in a parsed file, through which changes to that file are gathered. */
export class Patch {
  constructor(
    readonly value: unknown,
    readonly changes: JsonChange[] = [],
    readonly path: Key[] = [],
  ) {}

  at(key: Key): Patch {
    const isParent = isJsonObject(this.value) || Array.isArray(this.value);
    const value = isParent ? (this.value as JsonObject)[key] : undefined;
    return new Patch(value, this.changes, [...this.path, key]);
  }

  /** The items of a list, or none for anything else. */
  items(): Patch[] {
    return itemsOf(this.value).map((_, index) => this.at(index));
  }

  keys(): string[] {
    return isJsonObject(this.value) ? Object.keys(this.value) : [];
  }

  set(value: unknown): void {
    if (value !== this.value) this.changes.push({ path: this.path, value });
  }

  /** Changes a number, keeping the 15 digits that the games print. Anything else stays. */
  update(change: (value: number) => number): void {
    const { value } = this;
    if (typeof value !== "number") return;
    const changed = change(value);
    if (changed !== value) this.set(Number(Number(changed.toFixed(12)).toPrecision(15)));
  }

  /** The same where an editor may have stored the number as text. */
  updateLoosely(change: (value: number) => number): void {
    const stated = toNumber(this.value);
    if (typeof this.value !== "string") this.update(change);
    else if (stated && change(stated) !== stated) this.set(String(change(stated)));
  }
}

/** How an edit changes each kind of number in a song's files. */
export interface Moves {
  /** A note's or an event's time, in milliseconds. */
  time(ms: number): number;
  /** A length, or an offset that takes no part in a shift. */
  length(ms: number): number;
  /** The song's own offset. */
  offset(ms: number): number;
  tempo(bpm: number): number;
  /** An event's beat. The song's first tempo lasts longer by a shift, and so every beat follows. */
  beat(beat: number, firstBpm: number): number;
}

/** A shift goes into the song's offset if `byOffset`, which moves the beat too, or else into every time. */
export function movesFor(seconds: number, rate: number, byOffset: boolean): Moves {
  const shift = seconds * 1000;
  return {
    time: (ms) => (byOffset ? ms : ms + shift) / rate,
    length: (ms) => ms / rate,
    offset: (ms) => (byOffset ? ms - shift : ms) / rate,
    tempo: (bpm) => bpm * rate,
    beat: (beat, firstBpm) =>
      byOffset || beat <= 0 ? beat : Math.max(beat + (seconds * firstBpm) / 60, 0),
  };
}
