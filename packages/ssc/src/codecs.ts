import { unexpected } from "@rhythmkit/chart/format";
import { formatNumber, splitEntries, toNumber } from "./lists.ts";
import type { Attack, BackgroundChange, DisplayBpm, SscTagValues } from "./tag-values.ts";

/** Turns a tag's values into its type and back. */
export interface Codec<Value> {
  read(values: string[]): Value | undefined;
  write(value: Value): string[];
}

type Field = string | number | boolean;

function spell(field: Field): string {
  if (typeof field === "string") {
    if (/[,=]/.test(field)) throw unexpected('text without "," or "=" in a list', field);
    return field;
  }
  if (typeof field === "boolean") return field ? "1" : "0";
  if (!Number.isFinite(field)) throw unexpected("a finite number", field);
  return formatNumber(field);
}

/** For the fields that the game reads as whole numbers. */
const whole = (value: number) => spell(value).replace(/\.000$/, "");

/** A list of entries with `fewest` to `most` fields. Other entries are left out, as in the game. */
function list<Entry>(
  [fewest, most]: [number, number],
  read: (fields: string[]) => Entry,
  write: (entry: Entry) => Field[],
  separator = ",\n",
): Codec<Entry[]> {
  return {
    read: ([text = ""]) =>
      splitEntries(text)
        .filter(({ length }) => length >= fewest && length <= most)
        .map(read),
    write: (entries) => [entries.map((entry) => write(entry).map(spell).join("=")).join(separator)],
  };
}

/** A list of `beat=number`. */
function pairs<Key extends string>(key: Key, format: (value: number) => Field = spell) {
  type Pair = Record<"beat" | Key, number>;
  return list<Pair>(
    [2, 2],
    ([beat, value]) => ({ beat: toNumber(beat), [key]: toNumber(value) }) as Pair,
    (entry) => [entry.beat, format(entry[key])],
  );
}

function readChange(fields: string[]): BackgroundChange {
  const [beat, file = "", rate, crossFade, stretchRewind, stretchNoLoop, ...texts] = fields;
  const [effect = "", secondFile = "", transition = "", color = "", secondColor = ""] = texts;
  return {
    beat: toNumber(beat),
    file,
    rate: rate ? toNumber(rate) : 1,
    crossFade: toNumber(crossFade) !== 0,
    stretchRewind: toNumber(stretchRewind) !== 0,
    stretchNoLoop: toNumber(stretchNoLoop) !== 0,
    effect,
    secondFile,
    transition,
    color,
    secondColor,
  };
}

function changeFields(change: BackgroundChange): Field[] {
  const { beat, file, rate, crossFade, stretchRewind, stretchNoLoop } = change;
  const { effect, secondFile, transition, color, secondColor } = change;
  const flags = [crossFade, stretchRewind, stretchNoLoop];
  return [beat, file, rate, ...flags, effect, secondFile, transition, color, secondColor];
}

function readDisplayBpm([first = "", second = ""]: string[]): DisplayBpm | undefined {
  if (first.trim() === "") return undefined;
  if (first.trim() === "*") return { type: "random" };
  if (second.trim() === "") return { type: "fixed", bpm: toNumber(first) };
  return { type: "range", min: toNumber(first), max: toNumber(second) };
}

function writeDisplayBpm(shown: DisplayBpm): string[] {
  if (shown.type === "random") return ["*"];
  return (shown.type === "fixed" ? [shown.bpm] : [shown.min, shown.max]).map(spell);
}

/** `MODS` ends an attack. One without its own time or length keeps those of the one before. */
function readAttacks(values: string[]): Attack[] {
  const attacks: Attack[] = [];
  let time = 0;
  let length = 0;
  let end: number | undefined;
  for (const value of values) {
    const [key = "", text] = value.split("=", 2).map((field) => field.trim());
    const name = text === undefined ? "" : key.toUpperCase();
    if (name === "TIME") time = toNumber(text);
    else if (name === "LEN") length = toNumber(text);
    else if (name === "END") end = toNumber(text);
    else if (name === "MODS") {
      length = Math.max(end === undefined ? length : end - time, 0);
      end = undefined;
      attacks.push({ time, length, mods: text as string });
    }
  }
  return attacks;
}

function writeAttacks(attacks: Attack[]): string[] {
  if (attacks.length === 0) return [""];
  return attacks.flatMap(({ time, length, mods }) => [
    `\nTIME=${spell(time)}`,
    `LEN=${spell(length)}`,
    `MODS=${mods}`,
  ]);
}

type TypedTag = {
  [Name in keyof SscTagValues]: SscTagValues[Name] extends string ? never : Name;
}[keyof SscTagValues];

/** A function, so that bundlers can leave it all out. */
function typedCodecs(): { [Name in TypedTag]: Codec<SscTagValues[Name]> } {
  const number = (format: (value: number) => string): Codec<number> => ({
    read: ([text = ""]) => (text.trim() === "" ? undefined : toNumber(text)),
    write: (value) => [format(value)],
  });
  const changes = list([1, Infinity], readChange, changeFields);
  return {
    VERSION: number((version) => String(Number(spell(version)))),
    OFFSET: number(spell),
    SAMPLESTART: number(spell),
    SAMPLELENGTH: number(spell),
    LASTSECONDHINT: number(spell),
    METER: number(whole),
    SELECTABLE: {
      read: ([text = ""]) => !/^(no|0)$/i.test(text.trim()),
      write: (isSelectable) => [isSelectable ? "YES" : "NO"],
    },
    DISPLAYBPM: { read: readDisplayBpm, write: writeDisplayBpm },
    ATTACKS: { read: readAttacks, write: writeAttacks },
    KEYSOUNDS: list(
      [1, Infinity],
      (fields) => fields.join("="),
      (file) => file.split("="),
      ",",
    ),
    RADARVALUES: list(
      [1, 1],
      ([value]) => toNumber(value),
      (value) => [value],
      ",",
    ),
    BGCHANGES: changes,
    BGCHANGES2: changes,
    FGCHANGES: changes,
    BPMS: pairs("bpm"),
    STOPS: pairs("seconds"),
    DELAYS: pairs("seconds"),
    WARPS: pairs("beats"),
    FAKES: pairs("beats"),
    SCROLLS: pairs("ratio"),
    TICKCOUNTS: pairs("ticks", whole),
    TIMESIGNATURES: list(
      [3, 3],
      ([beat, top, bottom]) => ({
        beat: toNumber(beat),
        numerator: toNumber(top),
        denominator: toNumber(bottom),
      }),
      ({ beat, numerator, denominator }) => [beat, whole(numerator), whole(denominator)],
    ),
    COMBOS: list(
      [2, 3],
      ([beat, hit, miss]) => ({
        beat: toNumber(beat),
        hit: toNumber(hit),
        miss: toNumber(miss ?? hit),
      }),
      ({ beat, hit, miss }) => [beat, whole(hit), ...(miss === hit ? [] : [whole(miss)])],
    ),
    SPEEDS: list<SscTagValues["SPEEDS"][number]>(
      [3, 4],
      ([beat, ratio, ramp, unit]) => ({
        beat: toNumber(beat),
        ratio: toNumber(ratio),
        ramp: toNumber(ramp),
        unit: toNumber(unit) ? "seconds" : "beats",
      }),
      ({ beat, ratio, ramp, unit }) => [beat, ratio, ramp, unit === "seconds"],
    ),
    LABELS: list(
      [2, 2],
      ([beat, text = ""]) => ({ beat: toNumber(beat), text }),
      ({ beat, text }) => [beat, text],
    ),
  };
}

/** The codec for a tag's name in upper case. Any tag without a type is text. */
export function codecFor(name: string): Codec<unknown> {
  const text: Codec<string> = { read: ([first = ""]) => first.trim(), write: (value) => [value] };
  const codecs = typedCodecs();
  return Object.hasOwn(codecs, name) ? codecs[name as TypedTag] : text;
}
