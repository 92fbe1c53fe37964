/** The names of the charts that `generateCharts` makes, easiest first. */
export const GENERATED_DIFFICULTIES = ["Beginner", "Easy", "Medium", "Hard", "Challenge"] as const;

/** What one difficulty may ask of a player. */
export interface Difficulty {
  /** The most notes a second over the whole song. Loud parts get more, and quiet parts fewer. */
  density: number;
  /** The most of the song's sounds that get a note, so that sparse music has easy charts too. */
  share: number;
  /** The least time between two notes. */
  gap: number;
  /** What is left of a sound's claim to a note at each step from the beat to the 16th. */
  offBeat: number;
  /** The share of the notes that are two at once, in lanes. */
  chords: number;
  /** The longest move on the grid, in columns plus rows. */
  longestStep: number;
}

export const DIFFICULTIES: Record<(typeof GENERATED_DIFFICULTIES)[number], Difficulty> = {
  Beginner: { density: 0.7, share: 0.25, gap: 0.6, offBeat: 0.1, chords: 0, longestStep: 2 },
  Easy: { density: 1.4, share: 0.42, gap: 0.3, offBeat: 0.2, chords: 0.03, longestStep: 2 },
  Medium: { density: 2.4, share: 0.6, gap: 0.15, offBeat: 0.35, chords: 0.06, longestStep: 3 },
  Hard: { density: 3.6, share: 0.8, gap: 0.085, offBeat: 0.45, chords: 0.08, longestStep: 4 },
  Challenge: { density: 5, share: 1, gap: 0.07, offBeat: 0.6, chords: 0.1, longestStep: 4 },
};
