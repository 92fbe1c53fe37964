import type { JudgeEvent } from "@rhythmkit/judge-core";
import { Performer } from "./performer.ts";
import type { Stage, Take } from "./setup.ts";

export type Hit = Extract<JudgeEvent, { type: "hit" }>;

/** Judges a take from its inputs alone, so that results always agree with its replay. */
export function review(stage: Stage, { options, inputs }: Take) {
  const performer = new Performer(stage, options, inputs);
  const events = performer.advance(Infinity);
  const { judge } = performer;
  return {
    judge,
    result: judge.finish(),
    hits: events.filter((event): event is Hit => event.type === "hit"),
    misses: events.filter(({ type }) => type === "miss"),
  };
}

export type Review = ReturnType<typeof review>;
