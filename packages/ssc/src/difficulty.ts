/** Each difficulty, then the older names that `.sm` files may use for it. */
const NAMES = [
  ["Beginner"],
  ["Easy", "basic", "light"],
  ["Medium", "another", "trick", "standard", "difficult"],
  ["Hard", "ssr", "maniac", "heavy"],
  ["Challenge", "smaniac", "expert", "oni"],
  ["Edit"],
] as const;

export type Difficulty = (typeof NAMES)[number][0];

/** The difficulty with this name, in any letter case. */
export function difficultyNamed(name: string, allowOldNames = false): Difficulty | undefined {
  const wanted = name.toLowerCase();
  return NAMES.find((names) =>
    names.some((each, i) => (allowOldNames || i === 0) && each.toLowerCase() === wanted),
  )?.[0];
}

/** The game's guess for a chart that names no difficulty. */
export function difficultyOfMeter(meter: number): Difficulty {
  if (meter === 1) return "Beginner";
  if (meter <= 3) return "Easy";
  return meter <= 6 ? "Medium" : "Hard";
}
