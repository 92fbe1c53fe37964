import type { Chart, GridChart, LaneChart } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import type { Box } from "../geometry.ts";

/** Where things are on the canvas. */
export interface Layout {
  width: number;
  height: number;
  /** The lanes, or the grid's 3×3 frame before any zoom. */
  field: Box;
  /** Wherever one of the player's notes may land. Figures belong outside it. */
  reach: Box;
  /** The height of the bar that is kept for figures on an upright canvas. At 0 they go at the sides. */
  bar: number;
  /** The most that a grid can be zoomed with every note still on the canvas. */
  mostZoom: number;
  /** The opponent's lanes. */
  opponent?: Box;
  /** Where each character stands. */
  cast?: Record<"opponent" | "bystander" | "player", Box>;
}

/** What a layout depends on, besides the canvas's size. */
export interface LayoutNeeds {
  chart: Chart;
  hasCast: boolean;
  hasFigures: boolean;
}

/** Half the width of a cube of size 1, in cells. */
export const CUBE_HALF = 52 / 166;

const UPRIGHT = 1.2;
const BAR = 124;
const LANE = 96;
const OPPONENT_LANE = 72;
/** Cells from the centre. The grid would be a dot if it shrank for notes further off. */
const FURTHEST_REACH = 12;

const centred = (x: number, y: number, half: number): Box => {
  return { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
};

export function layOut(width: number, height: number, needs: LayoutNeeds): Layout {
  const bar = needs.hasFigures && width / height < UPRIGHT ? BAR : 0;
  const { chart } = needs;
  const canvas = { width, height, bar };
  return chart.field === "grid"
    ? layOutGrid(canvas, chart, needs)
    : layOutLanes(canvas, chart, needs);
}

type Canvas = Pick<Layout, "width" | "height" | "bar">;

function layOutGrid(canvas: Canvas, { notes }: GridChart, { hasFigures }: LayoutNeeds): Layout {
  const { width, height, bar } = canvas;
  const furthest = notes.reduce((most, { x, y, size }) => {
    const offCentre = Math.max(Math.abs(x - 1), Math.abs(y - 1));
    return Math.max(most, offCentre + CUBE_HALF * Math.min(size, 1.5));
  }, 1.5);
  const reach = Math.min(furthest, FURTHEST_REACH);
  const room = Math.max(1, Math.min(width / 2, height / 2 - bar) - 2);
  const side = Math.min((hasFigures ? 0.66 : 0.86) * height, 0.86 * width);
  const cell = Math.min(side / 3, room / reach);
  return {
    ...canvas,
    field: centred(width / 2, height / 2, 1.5 * cell),
    reach: centred(width / 2, height / 2, reach * cell),
    mostZoom: room / (reach * cell),
  };
}

function layOutLanes(canvas: Canvas, chart: LaneChart, needs: LayoutNeeds): Layout {
  const { width, height, bar } = canvas;
  const theirLanes = chart.opponent?.length ? (chart.opponentLanes ?? chart.lanes) : 0;
  const isDuet = theirLanes > 0 || needs.hasCast;
  const isUpright = width / height < UPRIGHT;
  // On an upright canvas the other side gets a band above the lanes, as there is no room beside them.
  const band = isUpright && isDuet ? clamp(height * 0.2, 110, 240) : 0;
  const sides = isUpright || !(needs.hasFigures || isDuet) ? 0 : clamp(width / 4, 0, 192);
  const across = Math.min(chart.lanes * LANE, width - 2 * sides);
  const top = bar + band;
  const field = { x: (width - across) / 2, y: top, width: across, height: height - top };

  const beside = (width - across) / 2;
  const theirs = isUpright
    ? Math.min(
        theirLanes * OPPONENT_LANE,
        needs.hasCast ? Math.max(0.46 * width, theirLanes * 30) : width,
        width,
      )
    : Math.min(theirLanes * OPPONENT_LANE, beside - 12);
  const opponent = isUpright
    ? { x: (width - theirs) / 2, y: bar, width: theirs, height: band - 6 }
    : {
        x: Math.max((beside - theirs) / 2, beside - theirs - 80),
        y: 0,
        width: theirs,
        height: needs.hasCast ? 0.42 * height : height,
      };

  return {
    ...canvas,
    field,
    reach: field,
    mostZoom: 1,
    opponent: theirLanes > 0 ? opponent : undefined,
    cast: needs.hasCast ? placeCast(canvas, field, band) : undefined,
  };
}

/** The two singers face each other across the lanes. */
function placeCast({ width, height, bar }: Canvas, field: Box, band: number): Layout["cast"] {
  const row =
    band > 0 ? { y: bar + 6, height: band - 12 } : { y: 0.45 * height, height: 0.52 * height };
  const across = band > 0 ? 0.29 * width : Math.min(field.x - 16, 0.62 * height);
  const gap = band > 0 ? 0 : Math.max(8, field.x - across - 40);
  return {
    opponent: { ...row, x: gap, width: across },
    bystander: {
      ...row,
      x: (width - across) / 2,
      y: band > 0 ? row.y : 0.2 * height,
      width: across,
    },
    player: { ...row, x: width - gap - across, width: across },
  };
}
