import type { Chart, LaneNoteKind } from "@rhythmkit/chart";
import { type Layout, layoutOf } from "../model/charts.ts";

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** As 1:05.250. */
export function clockTime(time: number): string {
  const milliseconds = Math.round(Math.abs(time) * 1000);
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3).padStart(6, "0");
  return `${time < -0.0005 ? "−" : ""}${Math.floor(milliseconds / 60_000)}:${seconds}`;
}

export const dateAndTime = (at: number) =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

export const layoutName = (layout: Layout) =>
  layout === "grid" ? "3×3 grid" : counted(layout, "lane");

export const chartName = (chart: Chart) =>
  `${chart.name || "Unnamed"} · ${layoutName(layoutOf(chart))}`;

/** The layouts to choose from, with any other that is in use. */
export const layoutChoices = (present: Layout) =>
  [...new Set<Layout>(["grid", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, present])].map(
    (layout) => [layout, layoutName(layout)] as const,
  );

export const KINDS: [LaneNoteKind, string][] = [
  ["tap", "Tap"],
  ["hold", "Hold"],
  ["roll", "Roll"],
  ["mine", "Mine"],
  ["lift", "Lift"],
  ["fake", "Fake"],
];
