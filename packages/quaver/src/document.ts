/** A YAML value. `parseQua` gives every scalar as text, since a title such as `1.10` is not quoted. */
export type QuaValue = string | number | boolean | null | undefined | QuaValue[] | QuaDocument;

/** A `.qua` file, or any mapping in one, in its own terms. */
export interface QuaDocument {
  [key: string]: QuaValue;
}

/** The game's modes have 1 to 10 keys, and a scratch key is one more lane. */
export const MOST_KEYS = 10;

export const isMapping = (value: QuaValue): value is QuaDocument =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const textOf = (value: QuaValue) =>
  typeof value === "object" || value === undefined ? "" : String(value);

export const isTrue = (value: QuaValue) => /^(true|y|yes|on)$/i.test(textOf(value));

/** The game leaves zeros out, so a missing number is 0. Other text gives NaN. */
export function numberOf(value: QuaValue): number {
  if (value === undefined || value === null) return 0;
  if (typeof value === "object") return Number.NaN;
  const number = Number(value);
  return Number.isNaN(number) ? Number(String(value).replace(/\.inf$/i, "Infinity")) : number;
}

/** The mappings in a list. */
export const itemsOf = (list: QuaValue): QuaDocument[] =>
  Array.isArray(list) ? list.filter(isMapping) : [];
