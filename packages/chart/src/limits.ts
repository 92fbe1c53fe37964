import { unexpected } from "./error.ts";

/** Ceilings on input. A value at a limit is accepted; past it, the error is `limit-exceeded`. */
export interface Limits {
  /** Size of a chart in a text format; characters when it is given as a string. */
  textBytes: number;
  /** Size of a binary file. */
  binaryBytes: number;
  /** Notes in all the charts of a song. */
  notes: number;
  /** Charts in one song. */
  charts?: number;
  /** Tags in a simfile. */
  tags?: number;
  /** What a text chart has beside its notes: the values and list fields of tags, or lines. */
  fields?: number;
  lanes: number;
  /** Distance of any time from the start of the audio. */
  seconds: number;
  jsonDepth: number;
  zipEntries: number;
  /** Size of a zip when unpacked. A zip of over 512 MiB is allowed this for each 512 MiB. */
  zipBytes: number;
}

/** The limits in force unless the `limits` option replaces some. */
export const DEFAULT_LIMITS: Readonly<Required<Limits>> = {
  textBytes: 67_108_864, // 64 MiB
  binaryBytes: 536_870_912, // 512 MiB
  notes: 2_000_000,
  charts: 10_000,
  tags: 200_000,
  fields: 1_000_000,
  lanes: 64,
  seconds: 86_400,
  jsonDepth: 64,
  zipEntries: 200_000,
  zipBytes: 2_147_483_648, // 2 GiB
};

const UNITS: Record<keyof Limits, string> = {
  textBytes: "bytes of chart text",
  binaryBytes: "bytes in a file",
  notes: "notes",
  charts: "charts",
  tags: "tags",
  fields: "fields or lines beside the notes",
  lanes: "lanes",
  seconds: "seconds from the start of the audio",
  jsonDepth: "levels of JSON nesting",
  zipEntries: "entries in a zip",
  zipBytes: "bytes in an unpacked zip",
};

/** Fills in the limits that the caller left out. */
export function resolveLimits(overrides?: Partial<Limits>): Required<Limits> {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    const value = overrides?.[name] ?? limits[name];
    if (!(value >= 0)) throw unexpected("0 or more", value, `limits.${name}`, "invalid-option");
    limits[name] = value;
  }
  return limits;
}

/** Throws when `actual` is further from 0 than the named limit allows, or is NaN. */
export function checkLimit(
  name: keyof Limits,
  actual: number,
  limits: Limits,
  where?: string,
): void {
  const most = limits[name] ?? DEFAULT_LIMITS[name];
  if (Math.abs(actual) <= most) return;
  const code = Number.isNaN(actual) ? "invalid-value" : "limit-exceeded";
  throw unexpected(`at most ${most} ${UNITS[name]}`, actual, where, code);
}
