import { type Chart, endTime, type Song } from "@rhythmkit/chart";
import { chartStats } from "@rhythmkit/convert";
import { fieldName, songName } from "../terminal/print.ts";
import { clock, counted, truncate } from "../terminal/text.ts";
import { DENSITY_HEIGHT, drawDensity } from "./density.ts";
import { drawMark, drawStrips, type Mark, markOf } from "./strips.ts";
import { COLOURS, element, escapeText, label, PAGE } from "./svg.ts";

const DENSITY_TOP = 124;
const STRIPS_TOP = DENSITY_TOP + DENSITY_HEIGHT + 86;

/** A chart as an SVG page: its name and figures, its density, and then every note. */
export function drawChart(song: Song, chart: Chart): string {
  const first = chart.notes[0]?.time ?? 0;
  const end = Math.max(endTime(chart.notes), 1);
  const strips = drawStrips(chart, first, end);
  const { width } = PAGE;
  const height = STRIPS_TOP + strips.height;
  const at = (top: number, content: string) =>
    element("g", { transform: `translate(0 ${top})` }, `\n${content}\n`);

  const page = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    "font-family": "system-ui, sans-serif",
    "font-size": 12,
  };
  const parts = [
    element("title", {}, escapeText(songName(song))),
    element("rect", { width, height, fill: "#fff" }),
    drawHeading(song, chart),
    at(DENSITY_TOP, drawDensity(chart, Math.min(Math.floor(first), 0), end)),
    at(STRIPS_TOP - 34, drawLegend(chart)),
    at(STRIPS_TOP, strips.svg),
  ];
  return `${element("svg", page, `\n${parts.join("\n")}\n`)}\n`;
}

function drawHeading(song: Song, chart: Chart): string {
  const { notes, length, meanNps, peakNps } = chartStats(chart);
  const facts = [
    truncate(chart.name, 40),
    fieldName(chart),
    chart.level !== undefined && `level ${chart.level}`,
    counted(notes, "note"),
    clock(length),
    `${meanNps.toFixed(1)} a second, peak ${peakNps}`,
  ];
  const title = { fill: COLOURS.ink, "font-size": 24, "font-weight": 700 };
  return [
    label(PAGE.left, 48, truncate(songName(song), 72), title),
    label(PAGE.left, 74, facts.filter(Boolean).join(" · "), { "font-size": 15 }),
  ].join("\n");
}

const MARKS: Mark[] = ["tap", "hold", "roll", "lift", "click", "mine", "fake"];

function drawLegend(chart: Chart): string {
  const used = new Set(chart.notes.map(markOf));
  const heading = chart.field === "grid" ? "The cursor's path" : "Notes by lane";
  const keys = MARKS.filter((mark) => used.has(mark)).map((mark, index, all) => {
    const x = PAGE.right - (all.length - index) * 64 + 24;
    return drawMark(mark, x, -4) + label(x + 11, 0, mark);
  });
  return [label(PAGE.left, 0, heading, { "font-weight": 600 }), ...keys].join("\n");
}
