import type { Row } from "./describe.ts";

export type Value = string | number | undefined;

/** The columns of the CSV, which are also what `--sort` takes. */
export const VALUES = {
  path: (row) => row.path,
  format: (row) => row.format,
  title: (row) => row.title,
  artist: (row) => row.artist,
  bpm: (row) => row.bpm,
  chart: (row) => row.name,
  authors: (row) => row.authors.join(", "),
  field: (row) => row.field,
  lanes: (row) => row.lanes,
  level: (row) => row.level,
  rating: (row) => row.rating,
  notes: (row) => row.notes,
  holds: ({ counts }) => counts.hold + counts.roll,
  mines: ({ counts }) => counts.mine,
  length: (row) => row.length,
  nps: (row) => row.meanNps,
  peak: (row) => row.peakNps,
  hash: (row) => row.hash,
} satisfies Record<string, (row: Row) => Value>;

export type ColumnName = keyof typeof VALUES;

/** From low to high unless reversed, with ties in their order and charts without the value last. */
export function sortRows(rows: Row[], column: ColumnName, reverse = false): Row[] {
  const collator = new Intl.Collator("en", { numeric: true });
  // The table's Field column shows the number of lanes.
  const keyOf = (row: Row): Value => (column === "field" ? (row.lanes ?? 0) : VALUES[column](row));
  return rows.toSorted((first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));
    return reverse ? -order : order;
  });
}
