import { type Chart, type LaneChart, sortByTime } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { toLanes } from "@rhythmkit/charting";
import type { Conversion } from "./conversion.ts";

/** Gives the player the side that was asked for, in each chart that has an opponent. */
export function chooseSide(charts: Chart[], conversion: Conversion): Chart[] {
  const { side = "player" } = conversion.options;
  if (side === "player") return charts;
  if (side !== "opponent" && side !== "both") {
    throw unexpected('"player", "opponent" or "both"', side, "side", "invalid-option");
  }
  const isDuet = (chart: Chart): chart is LaneChart =>
    chart.field === "lanes" && Boolean(chart.opponent?.length);
  if (side === "opponent") {
    const message = "A chart has no opponent, so it keeps the player's notes";
    const alone = charts.filter((chart) => !isDuet(chart)).length;
    conversion.out.losses.addAs("play", "no-opponent", message, undefined, alone);
  }
  return charts.map((chart) => {
    if (!isDuet(chart)) return chart;
    return side === "opponent" ? swapSides(chart) : joinSides(chart, conversion);
  });
}

function swapSides({
  notes,
  opponent = [],
  lanes,
  opponentLanes = lanes,
  ...rest
}: LaneChart): LaneChart {
  const swapped = { ...rest, notes: opponent, lanes: opponentLanes, opponent: notes };
  return opponentLanes === lanes ? swapped : { ...swapped, opponentLanes: lanes };
}

/** The sides share the player's lanes, unless the caller asked for enough to set them side by side. */
function joinSides(
  chart: LaneChart,
  { options: { lanes: asked, limits }, out }: Conversion,
): LaneChart {
  const { opponent = [], opponentLanes = chart.lanes, ...solo } = chart;
  if (asked === chart.lanes + opponentLanes) {
    const right = chart.notes.map((note) => ({ ...note, lane: note.lane + opponentLanes }));
    return { ...solo, lanes: asked, notes: sortByTime([...opponent, ...right]) };
  }
  const other = toLanes(
    { ...solo, lanes: opponentLanes, notes: opponent },
    { lanes: chart.lanes, limits },
  );
  const joined = toLanes({ ...solo, notes: [...chart.notes, ...other.chart.notes] }, { limits });
  out.losses.merge([...other.losses, ...joined.losses]);
  return joined.chart;
}
