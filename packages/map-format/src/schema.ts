import type { JsonObject } from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import {
  descriptions,
  difficultyHeaderSchema,
  type EventList,
  eventSchema,
  headerSchema,
  hintSchema,
  type MapJsonDocument,
  noteSchema,
  unknownEventSchema,
} from "./document.ts";

const eventList = () => z.array(z.union([eventSchema, unknownEventSchema]));

function describeMap(): z.ZodMiniType<MapJsonDocument> {
  const difficulty = z.extend(difficultyHeaderSchema, { notes: z.optional(z.array(noteSchema)) });
  return z.extend(headerSchema, {
    difficulties: z.array(difficulty),
    events: z.optional(eventList()),
    hints: z.optional(z.array(hintSchema)),
  });
}

function describeEvents(): z.ZodMiniType<EventList | { events: EventList }> {
  return z.union([eventList(), z.looseObject({ events: eventList() })]);
}

/** The zod schema of a `map.json`. It accepts what `parseMapJson` does, limits aside. */
export const mapSchema = /* @__PURE__ */ describeMap();

/** The zod schema of an `events.json`. */
export const eventsSchema = /* @__PURE__ */ describeEvents();

/**
 * Makes the JSON Schema (draft 7) of `map.json` or `events.json`, for editors. It is stricter than
 * the zod schema in one way: it flags an unknown command, which is usually a typing mistake.
 */
export function jsonSchema(file: "map" | "events" = "map"): JsonObject {
  const schema = z.toJSONSchema(file === "map" ? mapSchema : eventsSchema, {
    target: "draft-7",
    metadata: descriptions,
    // zod cannot translate a refinement, so the two in the schemas are restated here.
    override({ zodSchema, jsonSchema: part }) {
      if (Object.is(zodSchema, unknownEventSchema)) part.not = {};
      if (Object.is(zodSchema, noteSchema))
        part.anyOf = [{ required: ["cell"] }, { required: ["a"] }];
    },
  });
  return { title: `Open Rhythm ${file}.json`, ...schema };
}
