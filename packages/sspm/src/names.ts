/** The label of each difficulty number. */
export const DIFFICULTIES = ["N/A", "Easy", "Medium", "Hard", "Logic", "Tasukete"];

/** The labels of numbers 1 to 5, with Rhythia's for the last two. */
const LABELS = [
  ["easy"],
  ["medium", "normal"],
  ["hard"],
  ["logic", "insane"],
  ["tasukete", "illogical"],
];

/** The number that a chart's name stands for, or 0. */
export function difficultyOf(name: string): number {
  return LABELS.findIndex((labels) => labels.includes(name.toLowerCase())) + 1;
}

export const DIFFICULTY_NAME = "difficulty_name";

/** Stands in for no mapper, since the games need one. */
export const UNKNOWN_MAPPER = "Unknown";

const DASH = " - ";

export function splitMapName(name: string): { artist: string; title: string } {
  const at = name.indexOf(DASH);
  if (at < 0) return { artist: "", title: name };
  return { artist: name.slice(0, at), title: name.slice(at + DASH.length) };
}

/** Without an artist, a title that holds a dash gets one in front, so that it splits back whole. */
export function joinMapName({ artist, title }: { artist: string; title: string }): string {
  return artist || title.includes(DASH) ? artist + DASH + title : title;
}

export function splitCreator(creator: string): string[] {
  return creator.split(/ & |, /).filter(Boolean);
}
