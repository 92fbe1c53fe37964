import { createTiming, type Timing } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import type { SspmField } from "./document.ts";

// The format has no tempo of its own. These are the custom keys of the SSpy editor.
export const BPM = "bpm";
export const OFFSET = "offset";
const NUMERATOR = "time_signature_num";
const DENOMINATOR = "time_signature_den";

/** A 32-bit float as the decimal that it stands for: 133.3, not 133.30000305. */
export const shortenFloat = (value: number) => Number(value.toPrecision(7));

/** A negative offset wraps around in its u32. */
export const signed = (offset: number) => offset | 0;

const isTempo = (bpm: number) => bpm >= 1 && bpm <= 100_000;

/** The tempo that the fields state. With an offset it is a full timing. `keys` are those used. */
export function readTempo(
  fields: SspmField[],
  latestStart: number,
): { bpm: number; timing?: Timing; keys: string[] } | undefined {
  const numberAt = (key: string) => {
    const field = fields.find((each) => each.key === key);
    if (!field || !("value" in field) || typeof field.value !== "number") return Number.NaN;
    return field.type === "f32" ? shortenFloat(field.value) : field.value;
  };
  const bpm = numberAt(BPM);
  if (!isTempo(bpm)) return undefined;
  const start = signed(numberAt(OFFSET)) / 1000;
  if (Number.isNaN(numberAt(OFFSET)) || Math.abs(start) > latestStart) return { bpm, keys: [BPM] };

  const meter = { beat: 0, numerator: numberAt(NUMERATOR), denominator: numberAt(DENOMINATOR) };
  const isUsual = meter.numerator === 4 && meter.denominator === 4;
  const meters = isMeter(meter) && !isUsual ? [meter] : [];
  const keys = [BPM, OFFSET, NUMERATOR, DENOMINATOR];
  return { bpm, timing: createTiming(bpm, { start, meters }), keys };
}

function isMeter({ numerator, denominator }: Timing["meters"][number]): boolean {
  return [numerator, denominator].every((n) => Number.isInteger(n) && n > 0 && n <= 0xffff);
}

/** The fields for a tempo and, where it has that same tempo, a timing's start and first meter. */
export function writeTempo(
  bpm: number,
  timing: Timing | undefined,
  losses: Diagnostics,
): SspmField[] {
  if (!isTempo(bpm)) {
    losses.add("bpm-dropped", `.sspm has no place for a BPM of ${bpm}`);
    return [];
  }
  const fields: SspmField[] = [{ key: BPM, type: "f32", value: bpm }];
  if (!timing) return fields;
  if (timing.tempos[0]?.bpm !== bpm) {
    const message = "The chart's timing was dropped, as .sspm has only the song's BPM";
    losses.add("timing-dropped", message);
    return fields;
  }

  const meter = timing.meters.find((each) => each.beat === 0 && isMeter(each));
  const { numerator = 4, denominator = 4 } = meter ?? {};
  const changes = timing.meters.filter(
    (each) => each.numerator !== numerator || each.denominator !== denominator,
  );
  const message = ".sspm has no place for changes of time signature";
  losses.add("meters-dropped", message, undefined, changes.length);

  // The offset is unsigned, so an early beat 0 gives way to the first bar line inside the audio.
  const bar = ((60 / bpm) * numerator * 4) / denominator;
  const start = timing.start + Math.max(Math.ceil(-timing.start / bar), 0) * bar;
  return [
    ...fields,
    { key: NUMERATOR, type: "u16", value: numerator },
    { key: DENOMINATOR, type: "u16", value: denominator },
    { key: OFFSET, type: "u32", value: Math.round(start * 1000) },
  ];
}
