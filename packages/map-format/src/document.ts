import * as z from "zod/mini";

/** What an editor shows for each field. Kept apart from zod's global registry, which is the host's. */
export const descriptions = z.registry<{ description: string }>();

function optional<Type extends z.ZodMiniType>(type: Type, description: string) {
  const field = z.optional(type);
  descriptions.add(field, { description });
  return field;
}

const number = (description: string) => optional(z.number(), description);
const string = (description: string) => optional(z.string(), description);

const noteFields = z.looseObject({
  t: z.number("a time in seconds"),
  cell: number("0 to 8, left to right, then top to bottom."),
  a: number("Legacy: degrees clockwise from straight up. Used only without cell."),
  s: number("Size. Default 1; under 0.4 plays as 0.4."),
  h: number("Hold length in seconds. Default 0."),
  c: optional(z.literal([true, false, 1, 0], "true or false"), "Marks a click note."),
  tex: string("An image in the song folder to draw this note with."),
});

export const noteSchema = noteFields.check(
  z.refine((note) => note.cell !== undefined || note.a !== undefined, {
    path: ["cell"],
    error: "a cell from 0 to 8",
  }),
);

export const hintSchema = z.looseObject({
  t: number("When the hint appears, in seconds."),
  text: string("Shown for five seconds."),
});

function command<Name extends string, Shape extends z.core.$ZodShape>(name: Name, shape: Shape) {
  const t = number("When it happens, in seconds. Default 0.");
  return z.looseObject({ t, do: z.literal(name), ...shape });
}

export const eventSchema = z.discriminatedUnion("do", [
  command("bg_color", {
    hue: number("0 to 1 around the colour wheel."),
    fade: number("Seconds. Default 0."),
  }),
  command("bg_image", {
    file: string("An image in the song folder. Empty clears the picture."),
    fade: number("Seconds. Default 0.5."),
    dim: number("0 to 1. Default 0.6."),
  }),
  command("note_skin", { file: string("An image in the song folder to draw notes with.") }),
  command("note_scale", { value: number("0.2 to 6. Default 1.") }),
  command("flash", { value: number("0 to 1. Default 0.5.") }),
  command("shake", { value: number("0 to 1. Default 0.5.") }),
  command("zoom", { value: number("0.6 to 2. Default 1."), fade: number("Seconds. Default 0.") }),
  command("text", {
    value: optional(z.union([z.string(), z.number()], "text"), "The word to show."),
    hold: number("Seconds on screen. Default 0.45."),
    x: number("Pixels right of the centre."),
    y: number("Pixels below the centre."),
    color: string("An HTML colour."),
    size: number("The size of the letters."),
  }),
]);

const COMMANDS: readonly unknown[] = eventSchema.def.options.map(
  ({ shape }) => shape.do.def.values[0],
);

/** Tells the eight commands that the game runs from any other entry in a list of events. */
export function isMapEvent(event: MapEvent | UnknownMapEvent): event is MapEvent {
  return typeof event === "object" && COMMANDS.includes(event.do);
}

export const unknownEventSchema = z.union([
  z
    .looseObject({ do: z.optional(z.unknown()) })
    .check(z.refine((event) => !COMMANDS.includes(event.do))),
  z.string(),
]);

/** The fields of a map other than its three lists, which the parser checks item by item. */
export const headerSchema = z.looseObject({
  id: string("The key for scores and replays. Defaults to the folder's name."),
  title: string("The song's name."),
  artist: string("Who made the music."),
  bpm: number("For the editor's grid and on-beat effects, not for judging. Default 120."),
  preview_start: number("The second at which the preview starts."),
  length: number("The song's length in seconds."),
  audio: string("A .wav, .ogg or .mp3 file in the song folder. Empty means none yet."),
  video: string("An .ogv file in the song folder."),
  hue: number("Background colour, 0 to 1 around the colour wheel. Default 0.985."),
});

export const difficultyHeaderSchema = z.looseObject({ name: string("Such as Normal or Hyper.") });

/** A note as `map.json` stores it. */
export type MapNote = z.infer<typeof noteSchema>;

/** A hint as `map.json` stores it. */
export type MapHint = z.infer<typeof hintSchema>;

/** One of the eight storyboard commands as a file stores it, told apart by `do`. */
export type MapEvent = z.infer<typeof eventSchema>;

/** An entry whose `do` is not a command, or text that serves as a comment. The game skips it. */
export type UnknownMapEvent = z.infer<typeof unknownEventSchema>;

export type EventList = (MapEvent | UnknownMapEvent)[];

/** One chart of a `map.json`. */
export type MapDifficulty = z.infer<typeof difficultyHeaderSchema> & { notes?: MapNote[] };

/** A `map.json` as it is stored: no defaults filled in, and unknown keys kept at every level. */
export type MapJsonDocument = z.infer<typeof headerSchema> & {
  difficulties: MapDifficulty[];
  events?: EventList;
  hints?: MapHint[];
};
