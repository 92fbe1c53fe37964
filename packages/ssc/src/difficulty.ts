export type Difficulty = "Beginner" | "Easy" | "Medium" | "Hard" | "Challenge" | "Edit";

/** Each difficulty, and every name that an `.sm` may use for it. */
const NAMES: [Difficulty, RegExp][] = [
  ["Beginner", /^beginner$/i],
  ["Easy", /^(easy|basic|light)$/i],
  ["Medium", /^(medium|another|trick|standard|difficult)$/i],
  ["Hard", /^(hard|ssr|maniac|heavy)$/i],
  ["Challenge", /^(challenge|smaniac|expert|oni)$/i],
  ["Edit", /^edit$/i],
];

/** The difficulty with this name, in any letter case. */
export function difficultyNamed(name: string, allowOldNames = false): Difficulty | undefined {
  const found = NAMES.find((each) => each[1].test(name))?.[0];
  return allowOldNames || found?.toLowerCase() === name.toLowerCase() ? found : undefined;
}

/** The game's guess for a chart that names no difficulty. */
export function difficultyOfMeter(meter: number): Difficulty {
  if (meter === 1) return "Beginner";
  if (meter <= 3) return "Easy";
  return meter <= 6 ? "Medium" : "Hard";
}
