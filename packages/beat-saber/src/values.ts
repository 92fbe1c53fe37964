import { isJsonObject, type JsonObject, unexpected } from "@rhythmkit/chart/format";

/** An absent list is empty, in every version. */
export function listAt(owner: JsonObject, key: string): unknown[] {
  const list = owner[key] ?? [];
  if (Array.isArray(list)) return list;
  throw unexpected("a list", list, key);
}

/** An absent number is 0, in every version. Anything else that is not a finite number gives NaN. */
export function numberAt(owner: unknown, key: string): number {
  const value = isJsonObject(owner) ? (owner[key] ?? 0) : undefined;
  return Number.isFinite(value) ? (value as number) : Number.NaN;
}

const NOTHING: JsonObject = Object.freeze({});

/** What mods have added to a file or an object. */
export function customDataOf(owner: unknown): JsonObject {
  const data = isJsonObject(owner) && (owner.customData ?? owner._customData);
  return isJsonObject(data) ? data : NOTHING;
}

/** Mapping Extensions packs a fraction into a line or layer of 1000 or more, either way from 0. */
export function decodePrecision(value: number): number {
  return Math.abs(value) < 1000 ? value : (value - Math.sign(value) * 1000) / 1000;
}
