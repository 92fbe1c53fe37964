import type { Diagnostic } from "../diagnostics.ts";
import type { Codec } from "../media.ts";
import type { Field, Origin, Song } from "../model.ts";
import type { Losses } from "./losses.ts";

/** A file format, as its reader and its writer both describe it. */
export interface Format<Id extends string = string> {
  id: Id;
  /** What a menu shows, such as "StepMania .ssc". */
  label: string;
  /** The game's name in a message. Formats of one game share it. */
  game: string;
  /** In lower case and without the dot. */
  extensions: readonly string[];
  /** The kinds of chart that it holds, its own first. */
  fields: readonly [Field, ...Field[]];
  /** The lane counts that a conversion may give, in rising order. None for a grid format. */
  lanes?: readonly number[];
  /** The name of the judge's ruleset that plays as its game does. */
  ruleset?: string;
  /** What its game refuses or plays wrongly, beyond the problems that every game has. */
  lint?(song: Song): Diagnostic[];
  /** Whether its game asks for each jump of the cursor to be within Open Rhythm's reach. */
  limitsJumps?: boolean;
  /** Seconds by which a note may miss a beat and still be meant for it, as its files round times. */
  beatSlack?: number;
  /** How many storyboard events its game reads. */
  maxEvents?: number;
  /** Prepares a song that was read from this format for another, where that depends on the target. */
  adapt?(song: Song, target: Format, options: { origin?: Origin }, losses: Losses): Song;
}

/** The codecs that a game takes. */
export interface Media {
  audio: readonly Codec[];
  cover: readonly Codec[];
  video: readonly Codec[];
  /** How many vocal tracks it plays beside the music. The default is none. */
  vocals?: number;
}
