import { type Bytes, type Chart, DEFAULT_BPM, endTime, type Song } from "@rhythmkit/chart";
import { assetOf, toBytes, unexpected } from "@rhythmkit/chart/format";
import type { Judge } from "@rhythmkit/judge-core";
import { encodeCover } from "./cover.ts";
import { menuStatus } from "./menu.ts";
import { bestRank, maxScore } from "./score.ts";
import type { BeatmapStatus, ModStatus, Status } from "./status.ts";

/** The status of a song, without its performance. */
export type SongStatus = Status & { beatmap: BeatmapStatus };

/** The other games' names for each difficulty. The first that fits is taken. */
const DIFFICULTIES: [RegExp, BeatmapStatus["difficultyEnum"]][] = [
  [/expert ?(\+|plus)|master ?\+|tasukete|nightmare/i, "ExpertPlus"],
  [/expert|challenge|master|logic|erect|insane/i, "Expert"],
  [/hard|hyper|heavy|\bpro\b/i, "Hard"],
  [/easy|beginner|novice|debut|tutorial/i, "Easy"],
];

/** Describes what is being played and how. `start` is left for the tracker's clock. */
export function songStatus(
  song: Song,
  chart: Chart,
  judge: Judge,
  { cover, stopsOnFail }: { cover?: Bytes; stopsOnFail?: boolean },
): SongStatus {
  const { game, mod, playerSettings } = menuStatus();
  const { modifiers } = judge.options;
  return {
    game: { ...game, scene: "Song", mode: "SoloStandard" },
    beatmap: describeBeatmap(song, chart, judge, coverOf(song, cover)),
    performance: null,
    mod: {
      ...mod,
      multiplier: judge.multiplier,
      noFail: judge.ruleset.canFail && !stopsOnFail,
      disappearingArrows: modifiers.includes("hidden"),
      songSpeed: speedName(judge.rate),
      songSpeedMultiplier: judge.rate,
      ghostNotes: modifiers.includes("blackout"),
    },
    playerSettings: { ...playerSettings, leftHanded: modifiers.includes("mirror") },
  };
}

function coverOf(song: Song, given: Bytes | undefined): Uint8Array | undefined {
  if (given) return toBytes(given);
  return song.cover ? assetOf(song, song.cover) : undefined;
}

function describeBeatmap(
  song: Song,
  chart: Chart,
  judge: Judge,
  cover?: Uint8Array,
): BeatmapStatus {
  if (!Array.isArray(chart.authors)) throw unexpected("a list", chart.authors, "chart.authors");
  const seconds = Math.max(song.length || 0, endTime(chart.notes));
  return {
    songName: song.title,
    songSubName: song.subtitle ?? "",
    songAuthorName: song.artist,
    levelAuthorName: chart.authors.join(", "),
    songCover: encodeCover(cover),
    songHash: null,
    levelId: song.id,
    // JSON would turn NaN into null, at which overlays throw.
    songBPM: Number.isFinite(song.bpm) ? song.bpm : DEFAULT_BPM,
    noteJumpSpeed: 10,
    noteJumpStartBeatOffset: 0,
    songTimeOffset: 0,
    start: null,
    paused: null,
    length: Math.round((seconds * 1000) / judge.rate),
    difficulty: chart.name,
    difficultyEnum: DIFFICULTIES.find(([names]) => names.test(chart.name))?.[1] ?? "Normal",
    characteristic: "Standard",
    notesCount: judge.total,
    bombsCount:
      chart.field === "lanes" ? chart.notes.filter(({ kind }) => kind === "mine").length : 0,
    obstaclesCount: 0,
    maxScore: maxScore(judge.total),
    maxRank: bestRank(judge.ruleset),
    environmentName: "DefaultEnvironment",
    color: {
      saberA: [200, 20, 20],
      saberB: [40, 140, 210],
      environment0: [200, 20, 20],
      environment1: [40, 140, 210],
      environment0Boost: null,
      environment1Boost: null,
      obstacle: [255, 50, 50],
    },
  };
}

function speedName(rate: number): ModStatus["songSpeed"] {
  if (rate === 1) return "Normal";
  if (rate < 1) return "Slower";
  // Halfway between Beat Saber's 120% and 150%.
  return rate < 1.35 ? "Faster" : "SuperFast";
}
