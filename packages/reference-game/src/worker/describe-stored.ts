import { ChartError } from "@rhythmkit/chart";
import { describeSong } from "../library/describe.ts";
import { Database } from "../storage/database.ts";

/** Describes stored songs anew. One that cannot be described keeps the entry that it has. */
export async function* describeStored(keys: string[]) {
  const database = await Database.open(console.warn);
  for (const key of keys) {
    const song = await database.get("songs", key);
    try {
      if (song) yield { key, description: describeSong(song) };
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
    }
  }
}
