import { describeValue } from "@rhythmkit/chart/format";
import { playHash } from "@rhythmkit/judge-core";
import {
  type Layout,
  type LoadedChart,
  type Outcome,
  Player,
  type PlayerOptions,
} from "@rhythmkit/player";
import type { App } from "../app.ts";
import { labelOf, laneKeys } from "../input/key-map.ts";
import { publishPlay } from "../play/feed-link.ts";
import { trueHints } from "../play/hints.ts";
import type { RecordNews } from "../storage/records.ts";
import { comfortOf } from "../storage/settings.ts";
import { openAnyVideo } from "../video/open.ts";
import { h } from "./dom.ts";
import { createHud } from "./hud.ts";
import { notify } from "./shell.ts";

/** A play on the whole screen, until `signal` aborts. */
export interface PlayField {
  element: HTMLElement;
  player: Player;
  /** There once a play of one's own is finished. */
  record?: Promise<RecordNews>;
}

/**
 * Starts a `Player` with the game's settings, figures and live feed. A play's record is stored as
 * soon as its last note is decided, however the screen is then left. `label` follows the chart's name.
 */
export function createPlayField(
  app: App,
  loaded: LoadedChart,
  options: PlayerOptions,
  label: string,
  signal: AbortSignal,
): PlayField {
  const { settings } = app;
  const { chart } = loaded;
  const song = { ...loaded.song, hints: trueHints(loaded.song, chart, options.rules ?? {}) };
  const keys = laneKeys(chart.field === "lanes" ? chart.lanes : 0, settings);
  const canvas = h("canvas", { role: "img", ariaLabel: "The playing field" });
  const player = new Player(
    canvas,
    { ...loaded, song },
    {
      ...comfortOf(settings),
      mixer: app.mixer,
      offset: settings.offsetMs / 1000,
      scrollSpeed: settings.scrollSpeed,
      keys,
      keyLabels: app.isTouch ? [] : keys.map((code) => labelOf(code, settings)),
      figures: false,
      openVideo: openAnyVideo,
      ...options,
    },
  );
  signal.addEventListener("abort", () => player.destroy());
  player.on("undecodable", (name) => {
    notify(
      `This browser cannot play the video ${describeValue(name)}, so the song goes without it.`,
    );
  });

  const hud = createHud(player, label, options.canPause ?? true);
  const element = h("div", `play ${chart.field}`, canvas, h("div", "field"), hud);
  element.classList.toggle("watching", Boolean(options.watch));
  const resizes = new ResizeObserver(() => place(element, player.view.layout));
  resizes.observe(canvas);
  signal.addEventListener("abort", () => resizes.disconnect());

  const field: PlayField = { element, player };
  if (options.watch) return field;
  publishPlay(player, app.feed);
  player.on("finish", (outcome) => {
    field.record = offerRecord(app, player, outcome);
  });
  return field;
}

function offerRecord(app: App, { song, judge }: Player, { chart, result, replay }: Outcome) {
  const { score, accuracy, rank } = result;
  const { revision, rate } = judge.options;
  const terms = { playHash: playHash(song, chart), ruleset: judge.ruleset.name, revision, rate };
  return app.records.offer({ ...terms, score, accuracy, rank, replay: replay() });
}

/** Tells the style sheet where the canvas has put things, so that the figures can keep clear. */
function place(element: HTMLElement, { field, reach, bar, opponent, cast }: Layout): void {
  const pixels = {
    left: field.x,
    top: field.y,
    width: field.width,
    height: field.height,
    side: reach.x,
    bar,
  };
  for (const [name, value] of Object.entries(pixels)) {
    element.style.setProperty(`--${name}`, `${value}px`);
  }
  element.classList.toggle("upright", bar > 0);
  element.classList.toggle("duet", Boolean(opponent ?? cast));
}
