import type { Chart } from "@rhythmkit/chart";
import { availableModifiers, nativeRuleset } from "@rhythmkit/judge-core";
import type { Mixer } from "./audio/mixer.ts";
import type { Point } from "./geometry.ts";
import type { LoadedChart } from "./load.ts";
import type { SessionOptions } from "./play/types.ts";
import type { VideoOpener } from "./render/video.ts";
import type { ViewOptions } from "./render/view.ts";

/** Options of `mountPlayer` and of a `Player`. */
export interface PlayerOptions
  extends SessionOptions,
    Omit<ViewOptions, "judge" | "roomForFigures"> {
  /** Shared with the rest of the page. Without one, the player makes and closes its own. */
  mixer?: Mixer;
  /** A `KeyboardEvent.code` for each lane. Defaults to `defaultKeys`. */
  keys?: readonly string[];
  /** Where the mouse already is in the window. Without it the cursor starts in the middle. */
  pointer?: Point;
  /** Whether the score, the count-in and hints are drawn. Turn it off to show your own. */
  figures?: boolean;
  /** Whether Esc, a gamepad's Start and leaving the window pause. Defaults to true. */
  canPause?: boolean;
  /** Replaces the browser's video decoder. */
  openVideo?: VideoOpener;
}

/** The chart and rules that a play comes to, with the defaults and `from` worked in. */
export function resolvePlay(loaded: LoadedChart, { rules = {}, from }: PlayerOptions) {
  const ruleset = rules.ruleset ?? nativeRuleset(loaded.song, loaded.chart);
  if (from === undefined) return { loaded, rules: { ...rules, ruleset } };

  const notes = loaded.chart.notes.filter(({ time }) => time >= from - 0.0005);
  const chart = { ...loaded.chart, notes } as Chart;
  // A modifier that needs a kind of note is dropped if those have all been left out.
  const namesOn = (each: Chart) => availableModifiers(each, ruleset).map(({ name }) => name);
  const [before, after] = [namesOn(loaded.chart), namesOn(chart)];
  const modifiers = rules.modifiers?.filter(
    (name) => after.includes(name) || !before.includes(name),
  );
  return { loaded: { ...loaded, chart }, rules: { ...rules, ruleset, modifiers } };
}
