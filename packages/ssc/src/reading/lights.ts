import type { LaneChart } from "@rhythmkit/chart";
import type { FurtherColumns } from "../extra.ts";

/** The columns of a lights chart's widest row. OpenITG has two more than StepMania 5's six. */
export function lightColumns(rows: string, lanes: number, most: number): number {
  let columns = lanes;
  while (columns < most && new RegExp(`\\w{${columns + 1}}`).test(rows)) columns++;
  return columns;
}

/** Takes the notes past a lights chart's lanes out of it. */
export function takeFurtherColumns(chart: LaneChart, columns: number): FurtherColumns | undefined {
  if (columns === chart.lanes) return undefined;
  const notes = chart.notes.filter(({ lane }) => lane >= chart.lanes);
  chart.notes = chart.notes.filter(({ lane }) => lane < chart.lanes);
  return { columns, notes };
}
