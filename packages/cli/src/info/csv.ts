import { printable } from "@rhythmkit/chart";
import { VALUES, type Value } from "./columns.ts";
import type { Row } from "./describe.ts";

/** What a spreadsheet would run as a formula, also after space and in full width. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

export const csvTitles = (...more: string[]) => [...more, ...Object.keys(VALUES)].join(",");

export function csvLine(row: Row, ...more: Value[]): string {
  return [...more, ...Object.values(VALUES).map((value) => value(row))].map(cell).join(",");
}

function cell(value: Value = ""): string {
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  const text = printable(value);
  const inert = FORMULA.test(text) ? `'${text}` : text;
  // Some locales part cells at a semicolon.
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
