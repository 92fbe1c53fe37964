import { printable } from "@rhythmkit/chart";
import { truncate, widthOf } from "./text.ts";

export interface Column<Row> {
  title: string;
  cell(row: Row): string;
  align?: "right";
  /** In a narrow terminal, the column with the highest number goes first. Without one it stays. */
  expendable?: number;
}

const GAP = "  ";
/** The first column is squeezed to this before any other is dropped, and further only after. */
const NAME_WIDTH = 18;
const LEAST_NAME_WIDTH = 6;

/** Lays out rows under a line of titles, within `width`. The first column holds names. */
export function table<Row>(columns: Column<Row>[], rows: Row[], width: number): string[] {
  let shown = columns.map((column) => {
    const cells = [column.title, ...rows.map((row) => printable(column.cell(row)))];
    return { ...column, cells, width: cells.reduce((most, c) => Math.max(most, widthOf(c)), 0) };
  });
  const names = shown[0] as (typeof shown)[number];
  const room = () => shown.slice(1).reduce((left, each) => left - GAP.length - each.width, width);

  const expendable = shown.filter((column) => column.expendable);
  for (const column of expendable.sort((a, b) => Number(b.expendable) - Number(a.expendable))) {
    if (room() < Math.min(names.width, NAME_WIDTH)) shown = shown.filter((each) => each !== column);
  }
  names.width = Math.min(names.width, Math.max(room(), LEAST_NAME_WIDTH));

  return names.cells.map((_, line) =>
    shown
      .map(({ cells, width, align }) => {
        const text = truncate(cells[line] as string, width);
        const padding = " ".repeat(width - widthOf(text));
        return align === "right" ? padding + text : text + padding;
      })
      .join(GAP)
      .trimEnd(),
  );
}
