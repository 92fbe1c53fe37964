import { isJsonObject, type JsonChange, type JsonObject, tidy } from "@rhythmkit/chart/format";
import { numberAt } from "../values.ts";

/** Collects changes to the numbers in one file. An absent number counts as 0. */
export class Changes {
  readonly list: JsonChange[] = [];
  readonly file: JsonObject;

  constructor(file: JsonObject) {
    this.file = file;
  }

  /** Changes the objects of the list at `path`, if there is one. `change` gives their new numbers. */
  inList(
    path: string[],
    change: (get: (key: string) => number, entry: JsonObject) => Record<string, number>,
  ): void {
    const list = path.reduce<unknown>((owner, key) => isJsonObject(owner) && owner[key], this.file);
    if (!Array.isArray(list)) return;
    for (const [index, entry] of list.entries()) {
      if (!isJsonObject(entry)) continue;
      const get = (key: string) => numberAt(entry, key);
      for (const [key, value] of Object.entries(change(get, entry))) {
        if (Number.isNaN(value) || value === get(key)) continue;
        this.list.push({ path: [...path, index, key], value: tidy(value) });
      }
    }
  }
}
