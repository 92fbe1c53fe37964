import type { Chart, Song } from "@rhythmkit/chart";
import {
  clamp,
  describeValue,
  type Losses,
  UniqueNames,
  type WriterOptions,
} from "@rhythmkit/chart/format";
import { ANIMATION_TRACK } from "../document.ts";
import { chartExtra, EXTRA_KEY } from "../extra.ts";
import { fnfSlug } from "../files/names.ts";
import { toNumber } from "../reading/context.ts";

/** A chart as a mod offers it. */
export interface Difficulty {
  /** In `song.charts`. */
  index: number;
  /** In lower case, and unlike the song's others. */
  name: string;
  speed: number;
}

/** With the title's limit, it keeps a chart's file name within 255 bytes. */
const LONGEST_NAME = 20;

/** The game's usual names, each with the rating on In The Groove's scale at which the next starts. */
const SLOTS: [name: string, below: number][] = [
  ["easy", 4],
  ["normal", 7],
  ["hard", 10],
  ["expert", 13],
  ["insane", Infinity],
];

/** Where all names are among these, players expect this order whatever the ratings say. */
const USUAL_ORDER = "beginner easy normal medium hard expert challenge insane".split(" ");

/** The menus' font has little but these, and room for few of them. */
const READABLE = /^[a-z][a-z\d -]{0,15}$/i;

/** Names that a scan, or the game, would not take for a difficulty. */
const RESERVED = ["chart", "default", ANIMATION_TRACK];

/**
 * Names a song's charts and sets their scroll speeds. Those from another game go from the easiest
 * up, and one whose name a menu cannot show is named by its rating. `synonyms` renames others.
 */
export function planDifficulties(
  song: Song,
  { rate }: WriterOptions,
  losses: Losses,
  synonyms: ReadonlyMap<string, string> = new Map(),
): Difficulty[] {
  const names = new UniqueNames((name, number) => `${name}-${number}`);
  const slugOf = ({ name }: Chart) => fnfSlug(name.slice(0, LONGEST_NAME) || "normal");
  if (isFromFnf(song)) {
    return song.charts.map((chart, index) => {
      const speed = toNumber(chartExtra(chart).header?.speed);
      return {
        index,
        name: names.claim(slugOf(chart)),
        speed: speed > 0 && speed < Infinity ? speed : 1,
      };
    });
  }

  const rated = song.charts.map((chart, index) => ({ chart, index, rating: rate(chart) || 0 }));
  rated.sort((a, b) => a.rating - b.rating);
  const kept = rated.map(({ chart }) => {
    const name = synonyms.get(slugOf(chart)) ?? slugOf(chart);
    return READABLE.test(chart.name) && !RESERVED.includes(name) && names.tryClaim([name])
      ? name
      : undefined;
  });
  const planned = rated.map(({ chart, index, rating }, at) => {
    const name = kept[at] ?? nameByRating(rating, names);
    if (chart.name && name !== slugOf(chart)) {
      losses.add(
        "charts-renamed",
        "Charts were given names that the game's menu can show",
        describeValue(name),
      );
    }
    return { index, name, speed: speedFor(rating) };
  });
  const hasUsualNames = planned.every(({ name }) => USUAL_ORDER.includes(name));
  const place = ({ name }: Difficulty) => USUAL_ORDER.indexOf(name);
  return hasUsualNames ? planned.sort((a, b) => place(a) - place(b)) : planned;
}

function isFromFnf({ source, charts }: Song): boolean {
  return source?.format.startsWith("fnf") || charts.some(({ extra }) => extra?.[EXTRA_KEY]);
}

/** The name for its rating, or else the next harder one that is free. */
function nameByRating(rating: number, names: UniqueNames): string {
  const fitting = SLOTS.filter(([, below]) => rating < below).map(([name]) => name);
  return (
    fitting.slice(0, 2).find((name) => names.tryClaim([name])) ??
    names.claim(fitting[0] ?? "insane")
  );
}

/** From 2 up to 3.2: denser notes need more room between them. */
function speedFor(rating: number): number {
  return Math.round(clamp(15 + rating * 1.1, 20, 32)) / 10;
}
