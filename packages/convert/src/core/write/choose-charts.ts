import { type Chart, isPlayable } from "@rhythmkit/chart";
import { describeValue, foldName, unexpected } from "@rhythmkit/chart/format";
import type { Conversion } from "./conversion.ts";

const MOST_NAMES_SHOWN = 12;

/** The charts that were asked for, or else those that suit the game. */
export function chooseCharts(charts: Chart[], conversion: Conversion): Chart[] {
  const { options, isSameGame, writer, out } = conversion;
  const offered = isSameGame ? charts : charts.filter(isPlayable);
  const played = options.charts ? pickCharts(offered, options.charts) : offered;
  if (isSameGame) return played;

  const lights = "Charts that only drive a cabinet's lights were left out";
  const wantsAll = !options.charts || foldChoices(options.charts).has("all");
  if (wantsAll) out.losses.add("lights-dropped", lights, undefined, charts.length - offered.length);
  if (options.charts || options.lanes !== undefined) return played;

  const { fields, lanes = [], game } = writer.format;
  const fits = (chart: Chart) =>
    chart.field === "grid" ? fields.includes("grid") : lanes.includes(chart.lanes);
  if (!played.some((chart) => chart.field === "lanes" && fits(chart))) return played;
  const others = played.filter((chart) => !fits(chart));
  const message = `Charts that ${game} has no lanes for were left out; pick "all" charts to squeeze them in`;
  out.losses.addAs(
    "play",
    "charts-left-out",
    message,
    others[0] && describeValue(fullName(others[0])),
    others.length,
  );
  return played.filter(fits);
}

/**
 * The charts that any of the choices names, in the song's order.
 * @throws ChartError when there is none.
 */
export function pickCharts(charts: readonly Chart[], choices: readonly string[]): Chart[] {
  if (!Array.isArray(choices)) throw unexpected("a list", choices, "charts", "invalid-option");
  const wanted = foldChoices(choices);
  // Lists leave lights charts out, so they have no number.
  const numbers = new Map(charts.filter(isPlayable).map((chart, index) => [chart, index + 1]));
  const picked = charts.filter((chart) => {
    const names = ["all", chart.name, layoutOf(chart), fullName(chart)];
    if (numbers.has(chart)) names.push(String(numbers.get(chart)));
    return names.some((name) => wanted.has(foldName(name)));
  });
  if (picked.length > 0) return picked;
  const names = [...new Set(charts.map(fullName))].slice(0, MOST_NAMES_SHOWN).map(describeValue);
  const expected = `a chart's name, lane count or number (the song has ${names.join(", ") || "none"})`;
  throw unexpected(expected, choices.join(", "), "charts", "invalid-option");
}

const foldChoices = (choices: readonly string[]) =>
  new Set(choices.map((choice) => foldName(String(choice).trim())));

const layoutOf = (chart: Chart) => (chart.field === "grid" ? "grid" : `${chart.lanes}K`);

const fullName = (chart: Chart) => `${chart.name} ${layoutOf(chart)}`.trim();
