import { tidy } from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import { list, number, text, texts } from "../files.ts";
import type { NoteKeys } from "../notes.ts";

export const META_FILE = "meta.json";
export const COVER_FILE = "cover.png";

export const metaSchema = z.object({
  _version: number,
  _title: text,
  _artist: text,
  _mappers: texts,
  _music: text,
  /** The name of each chart's file. */
  _difficulties: z.array(z.string()),
});

export const chartSchema = z.object({ _name: text, _notes: list });

/** The centre is (0,0), x points left and y up, so the one turn serves both ways. */
const turn = (x: number, y: number): [number, number] => [tidy(1 - x), tidy(1 - y)];

export const VULNUS_NOTE: NoteKeys = {
  time: "_time",
  x: "_x",
  y: "_y",
  perSecond: 1,
  toModel: turn,
  fromModel: turn,
};
