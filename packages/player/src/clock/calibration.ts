/** What tapping along showed: how late the taps are, in seconds, or why they prove nothing. */
export type Calibration =
  | { offset: number; problem?: undefined }
  | { offset?: undefined; problem: "too-few" | "too-fast" | "uneven" };

/** How many taps `measureOffset` needs. It goes by the latest. */
export const CALIBRATION_TAPS = 12;

/** Taps that may stray, as the player finds the beat or slips. */
const STRAYS = 3;
/** Seconds from their median within which the others must lie. */
const STEADY = 0.07;

/**
 * Measures taps, in seconds, against a beat every `period` from 0. Each belongs to its nearest beat,
 * so the period must be over twice the largest offset that is to be found.
 */
export function measureOffset(taps: readonly number[], period: number): Calibration {
  const latest = taps.slice(-CALIBRATION_TAPS);
  if (latest.length < CALIBRATION_TAPS) return { problem: "too-few" };
  const beatOf = (time: number) => Math.round(time / period);
  if (new Set(latest.map(beatOf)).size < CALIBRATION_TAPS - STRAYS) return { problem: "too-fast" };

  const errors = latest.map((time) => time - beatOf(time) * period).sort((a, b) => a - b);
  const offset = errors[errors.length >> 1] as number;
  const strays = errors.filter((error) => Math.abs(error - offset) > STEADY);
  return strays.length > STRAYS ? { problem: "uneven" } : { offset };
}
