import type { LaneChart, Song } from "@rhythmkit/chart";
import { clamp, fileExtension, fileStem, safeFileName, unexpected } from "@rhythmkit/chart/format";

/** The lane counts that the game plays, each with an extension of its own. */
export const TWX_LANES: readonly number[] = [1, 2, 4, 5, 6];

/** Levels 1 to 4: the spec's name, the game's word in a file name, and other games' names. */
const LEVELS = [
  { name: "Easy", suffix: "easy", like: /easy|beginner|novice|basic/i },
  { name: "Normal", suffix: "normal", like: /normal|medium/i },
  { name: "Hard", suffix: "hard", like: /hard|hyper/i },
  { name: "Expert", suffix: "apex", like: /expert|apex|challenge|master|insane|nightmare/i },
];
const USUAL_LEVEL = 2;

/** The name of a chart with this `level`. The spec allows any number, and the game 1 to 4. */
export function levelName(level = USUAL_LEVEL): string {
  return LEVELS[level - 1]?.name ?? `Level ${level}`;
}

/** The level, 1 to 4, nearest in meaning to a chart's name. */
export function levelOf(name: string): number {
  const stated = /^Level (-?\d+)/.exec(name)?.[1];
  if (stated) return clamp(Number(stated), 1, LEVELS.length);
  return LEVELS.findLastIndex(({ like }) => like.test(name)) + 1 || USUAL_LEVEL;
}

/** Whether writing a name as its level keeps all that it says. */
export function isLevelName(name: string): boolean {
  const lower = name.toLowerCase();
  return LEVELS.some((level) => lower === level.name.toLowerCase() || lower === level.suffix);
}

/** The fewest lanes that the game plays and that hold this many. */
export function playableLanes(lanes: number): number | undefined {
  return TWX_LANES.find((count) => count >= lanes);
}

/** The lanes that the game will give a chart. */
export function lanesInGame({ lanes }: LaneChart): number {
  const playable = playableLanes(lanes);
  if (playable) return playable;
  const expected = "at most 6 lanes for TWx (toLanes from @rhythmkit/convert can narrow a chart)";
  throw unexpected(expected, lanes, "lanes");
}

/** What a name such as `Song_hard.tw5` says. */
export function readFileName(fileName: string): { title: string; level?: number; lanes?: number } {
  const stem = fileStem(fileName);
  const index = LEVELS.findIndex(({ suffix }) => stem.toLowerCase().endsWith(`_${suffix}`));
  const digit = /^tw([1-6])$/.exec(fileExtension(fileName))?.[1];
  return {
    title: index < 0 ? stem : stem.slice(0, stem.lastIndexOf("_")),
    level: index < 0 ? undefined : index + 1,
    lanes: digit === undefined ? undefined : Number(digit),
  };
}

/**
 * The name to save a chart under, such as `Song_hard.tw5`. The game takes the lane count from the
 * extension alone. Two charts with the same level and lanes get the same name.
 * @throws ChartError for a chart of more than 6 lanes.
 */
export function twxFileName(song: Song, chart: LaneChart): string {
  const title = safeFileName(song.title || song.id);
  return `${title}_${LEVELS[levelOf(chart.name) - 1]?.suffix}.tw${lanesInGame(chart)}`;
}
