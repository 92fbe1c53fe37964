/** How the user likes to work. */
export interface Preferences {
  snap: number;
  pixelsPerSecond: number;
  noteTicks: boolean;
  metronome: boolean;
  /** Whether the playhead steps on after a note is placed at it. */
  advances: boolean;
  /** Whether the field takes places between its cells. */
  offGrid: boolean;
  /** Whether ← and → change the snap and the speed, as in StepMania's editors. */
  arrowsSnap: boolean;
}

const DEFAULTS: Preferences = {
  snap: 4,
  pixelsPerSecond: 220,
  noteTicks: true,
  metronome: false,
  advances: false,
  offGrid: false,
  arrowsSnap: false,
};

export function loadPreferences(key: string): Preferences {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return DEFAULTS;
  }
}

export function storePreferences(key: string, preferences: Preferences): void {
  try {
    localStorage.setItem(key, JSON.stringify(preferences));
  } catch {
    // Where storage is refused they last for this visit, and saving a draft says what matters.
  }
}
