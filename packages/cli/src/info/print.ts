import {
  fieldName,
  print,
  printDiagnostics,
  printWrapped,
  songName,
  styled,
  terminalWidth,
} from "../terminal/print.ts";
import { type Column, table } from "../terminal/table.ts";
import { clock, grouped } from "../terminal/text.ts";
import type { ChartInfo, Row, SongInfo } from "./describe.ts";

function figure<Item = ChartInfo>(title: string, expendable: number, cell: (item: Item) => string) {
  return { title, expendable, cell, align: "right" } as const;
}

const chartName = (chart: ChartInfo) => chart.name || "(unnamed)";

const FIGURES: Column<ChartInfo>[] = [
  { title: "Field", cell: fieldName, expendable: 1 },
  figure("Level", 4, (chart) => String(chart.level ?? "-")),
  figure("Rating", 6, (chart) => chart.rating.toFixed(1)),
  figure("Notes", 0, (chart) => grouped(chart.notes)),
  figure("Holds", 7, ({ counts }) => grouped(counts.hold + counts.roll)),
  figure("Mines", 8, ({ counts }) => grouped(counts.mine)),
  figure("Length", 2, (chart) => clock(chart.length)),
  figure("NPS", 0, (chart) => chart.meanNps.toFixed(1)),
  figure("Peak", 3, (chart) => grouped(chart.peakNps)),
  { title: "Hash", cell: (chart) => chart.hash.slice(0, 8), expendable: 5 },
];

export function printSong(song: SongInfo, isFirst: boolean): void {
  if (!isFirst) print();
  printWrapped(songName(song), "", "bold");
  printWrapped(`${song.path} · ${song.format} · ${Number(song.bpm.toFixed(2))} BPM`, "", "dim");
  if (song.charts.length === 0) print("  No charts");
  else printTable([{ title: "Chart", cell: chartName }, ...FIGURES], song.charts, "  ");
  printDiagnostics("warning", song.warnings);
}

const rowName = (row: Row) => `${songName({ ...row, id: "" })} [${chartName(row)}]`;

/** Charts of many songs in one table, which keeps the column that they are sorted by. */
export function printRows(rows: Row[], sortedBy: string): void {
  const bpm = figure<Row>("BPM", 9, (row) => String(Math.round(row.bpm)));
  const columns: Column<Row>[] = [{ title: "Chart", cell: rowName }, bpm, ...FIGURES];
  const kept = columns.map((column) =>
    column.title.toLowerCase() === sortedBy ? { ...column, expendable: 0 } : column,
  );
  printTable(kept, rows, "");
}

export function printGroup(rows: Row[]): void {
  const [first] = rows as [Row];
  printWrapped(
    `${rowName(first)} · ${fieldName(first)} · ${grouped(first.notes)} notes`,
    "",
    "bold",
  );
  for (const row of rows) printWrapped(`${row.path} [${chartName(row)}]`, "  ");
  print();
}

function printTable<Item>(columns: Column<Item>[], rows: Item[], indent: string): void {
  const [titles = "", ...lines] = table(columns, rows, terminalWidth() - indent.length);
  print(indent + styled("dim", titles));
  for (const line of lines) print(indent + line);
}
