import type { Diagnostic, Field, Origin } from "@rhythmkit/chart";

/** What the menu shows of a song, so that a large library opens without loading any notes. */
export interface Entry extends Description {
  /** Under which the entry and its song are stored. */
  key: string;
  warnings: Diagnostic[];
  /** The first release kept none. */
  reading?: Reading;
  /** The files of sound that this browser could not decode when they were added. */
  brokenAudio?: string[];
  /** The player chose its audio, so that other audio does not tell another song from it. */
  hasChosenAudio?: boolean;
  /** It was made in the editor, so no import is another reading of it. */
  isEdited?: boolean;
  /** The browser would not store it, so it lasts until the page is closed. */
  unsaved?: boolean;
}

export interface Names {
  title: string;
  subtitle?: string;
  artist: string;
}

/** What follows from the song alone. */
export interface Description extends Names {
  /** `DESCRIPTION_VERSION` when it was made. The first release kept none. */
  version?: number;
  /** Its names in the other script, for searching. */
  spellings?: string[];
  bpm: number;
  hue?: number;
  cover?: Blob;
  /** Bundled songs have none. */
  format?: string;
  /** For a format that leaves it open. */
  origin?: Origin;
  hasAudio: boolean;
  /** The names of its music and vocals. */
  tracks?: string[];
  charts: ChartEntry[];
  /** Modifiers that are ticked when the song is chosen. */
  suggested?: string[];
}

/** Raise it when `describeSong` changes, and stored songs are described again in the background. */
export const DESCRIPTION_VERSION = 2;

/** How a song was read, by which it is known when it comes again, corrected or read another way. */
export interface Reading {
  names: Names;
  /** Its format, and any other that the same file is reported as, such as in a zip. */
  formats: string[];
  /** Whatever encodings were asked for, as one text to compare. */
  encodings: string;
  /** The key count that was asked for, if a chart has it. */
  keys?: number;
  /** Its chart, if that is not UTF-8, so that its names can be read in another encoding. */
  legacyFile?: File;
}

export interface ChartEntry {
  name: string;
  authors: string[];
  level?: number;
  /** From `rateChart`. A song that an earlier release stored has none until it is described again. */
  rating?: number;
  field: Field;
  lanes?: number;
  /** The rules that it is first offered under. */
  ruleset: string;
  /** For a cabinet's lamps, and not offered for play. */
  lights?: boolean;
  /** The tempo at which this chart is seen to move. */
  bpm: number;
  notes: number;
  length: number;
  peakNps: number;
  hasClicks: boolean;
  /** The `playHash` on each field that the game plays it on, and in each other layout. */
  hashes: { grid: string; lanes?: string; [layout: string]: string | undefined };
}

/** The lowest and highest rating of the charts that can be played. */
export function ratingsOf({ charts }: Entry): { easiest: number; hardest: number } | undefined {
  const ratings = charts.flatMap(({ rating }) => rating || []).sort((a, b) => a - b);
  const [easiest, hardest] = [ratings[0], ratings.at(-1)];
  return easiest && hardest ? { easiest, hardest } : undefined;
}
