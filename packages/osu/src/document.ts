/** An `.osu` file in its own terms. */
export interface OsuDocument {
  /** From the first line. A file without one counts as 14. */
  version: number;
  sections: OsuSection[];
}

/** The lines under a name in square brackets, such as `HitObjects`. */
export interface OsuSection {
  name: string;
  /** As they were written, comments included and blank lines left out. */
  lines: string[];
}

/** The version that stable and lazer both read. */
export const STABLE_VERSION = 14;
/** Lazer's own version, whose times and positions may be fractions. */
export const LAZER_VERSION = 128;

/** Bits of an object's `type`. The others only colour combos. */
export const TYPE = { circle: 1, slider: 2, spinner: 8, hold: 128 } as const;

/** The playfield, in the game's pixels. */
export const FIELD = { width: 512, height: 384 } as const;

export const MOST_KEYS = 18;

/** Milliseconds by which a file's times are early. */
export const lateBy = (version: number) => (version < 5 ? 24 : 0);
