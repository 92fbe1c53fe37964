import type { Chart, Song } from "@rhythmkit/chart";
import { editMapping, type JsonObject, type Losses } from "@rhythmkit/chart/format";
import { chartExtra } from "../extra.ts";
import { fieldsOf, textOf } from "../reading/context.ts";

const STOCK = {
  player: "bf",
  girlfriend: "gf",
  opponent: "dad",
  stage: "mainStage",
  noteStyle: "funkin",
};

/**
 * Who sings a V-Slice song, and where. The game does not stand in for a character or stage that it
 * lacks, so a song keeps its own only if it is from V-Slice and did not come with art of its own.
 */
export function writeCast(song: Song, chart: Chart, losses: Losses) {
  const { vSlice, header } = chartExtra(chart);
  const playData: JsonObject = vSlice?.playData ?? {};
  const stated = { ...playData, ...fieldsOf(playData.characters) };
  const kept = song.characters ? {} : stated;
  const pick = (key: keyof typeof STOCK) => textOf(kept[key]) || STOCK[key];
  if (kept !== stated || (!vSlice && header)) {
    losses.add(
      "metadata-dropped",
      "The song's characters and stage were replaced by the game's own",
    );
  }

  const vocals: Record<string, number> = {};
  for (const side of ["player", "opponent"] as const) {
    const offset = fieldsOf(vSlice?.offsets?.vocals)[textOf(stated[side])];
    if (typeof offset === "number" && offset !== 0)
      vocals[pick(side)] = offset / editMapping(chart).rate;
  }
  return {
    characters: {
      player: pick("player"),
      girlfriend: pick("girlfriend"),
      opponent: pick("opponent"),
    },
    setting: {
      stage: pick("stage"),
      noteStyle: pick("noteStyle"),
      album: textOf(kept.album) || undefined,
    },
    offsets:
      Object.keys(vocals).length > 0
        ? { instrumental: 0, altInstrumentals: {}, vocals }
        : undefined,
  };
}
