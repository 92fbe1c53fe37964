import { ChartError, type Limits } from "@rhythmkit/chart";
import { resolveLimits, unexpected } from "@rhythmkit/chart/format";

/** Ceilings on sound and pictures. Past one, the error is `limit-exceeded`. */
export interface MediaLimits {
  /** Length of an audio file or a mix. A minute of stereo at 44,100 Hz takes 21 MB. */
  audioSeconds: number;
  /** Total length of the sounds in one mix, counting each time that one is played. */
  mixedSeconds: number;
  /** Size of a picture that has to be decoded. */
  pixels: number;
}

/** The limits in force unless the `limits` option replaces some. */
export const DEFAULT_MEDIA_LIMITS: Readonly<MediaLimits> = {
  audioSeconds: 1_800,
  mixedSeconds: 36_000,
  pixels: 40_000_000,
};

/** The option that everything which decodes or mixes takes. */
export interface MediaOptions {
  /** The same object may hold a chart's limits, whose `seconds` then bounds audio too. */
  limits?: Partial<MediaLimits & Limits>;
}

export function resolveMediaLimits({ limits: overrides }: MediaOptions): MediaLimits {
  const limits = { ...DEFAULT_MEDIA_LIMITS };
  for (const name of Object.keys(limits) as (keyof MediaLimits)[]) {
    const value = overrides?.[name] ?? limits[name];
    if (!(value >= 0)) throw unexpected("0 or more", value, `limits.${name}`, "invalid-option");
    limits[name] = value;
  }
  limits.audioSeconds = Math.min(limits.audioSeconds, resolveLimits(overrides).seconds);
  return limits;
}

export function checkDuration(seconds: number, { audioSeconds }: MediaLimits): void {
  if (seconds <= audioSeconds) return;
  const message = `The audio is too long: ${Math.ceil(seconds)} seconds, where the limit is ${audioSeconds}`;
  throw new ChartError("limit-exceeded", message);
}
