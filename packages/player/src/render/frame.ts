import type { Chart, GridNote, LaneNote, Song, Timeline } from "@rhythmkit/chart";
import type { Judge, Modifier, RulesetInfo } from "@rhythmkit/judge-core";
import type { Rival } from "../play/types.ts";
import type { Verdicts } from "../play/verdicts.ts";
import type { Skin } from "../skin.ts";
import type { Layout } from "./layout.ts";
import type { Pen } from "./paint.ts";
import type { Storyboard } from "./storyboard.ts";

/** A play in progress, as far as it is drawn. */
export interface PlayState {
  judge: Judge;
  /** Has taken all of the judge's events. */
  verdicts: Verdicts;
  /** Whether to light a lane's key. Defaults to the judge's. */
  isDown?(lane: number): boolean;
  rivals?: readonly Pick<Rival, "name" | "colour" | "judge">[];
}

/** What to draw besides the chart itself. */
export interface DrawOptions {
  /** Without one, each note is shown until its time has passed, as in an editor. */
  play?: PlayState;
  /** Notes to outline. */
  selected?: ReadonlySet<GridNote | LaneNote>;
  /** A picture of the song's video. */
  video?: HTMLVideoElement | HTMLCanvasElement | ImageBitmap;
}

/** Which effects to leave out. */
export interface Comfort {
  /** No shake, zoom, sparks, cursor trail, tunnel or video. */
  reduceMotion: boolean;
  /** No flash or pulse, a faint video, and a storyboard that changes slowly. */
  reduceFlashes: boolean;
}

/** What stays the same from frame to frame. */
export interface ViewContext extends Comfort {
  pen: Pen;
  skin: Skin;
  song: Song;
  /** With its notes as they are judged. */
  chart: Chart;
  pictures: ReadonlyMap<string, ImageBitmap>;
  beats: Timeline;
  storyboard: Storyboard;
  ruleset: RulesetInfo;
  modifiers: Modifier[];
  rate: number;
}

/** What a field needs in order to draw itself once. Sizes are CSS pixels. */
export interface Frame extends DrawOptions {
  layout: Layout;
  time: number;
  /** 1 on the beat, falling to 0. */
  pulse: number;
  zoom: number;
}
