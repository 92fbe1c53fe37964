import { createJudge, type JudgeEvent } from "@rhythmkit/judge-core";
import type { LoadedChart, Recording } from "@rhythmkit/player";

export type Hit = Extract<JudgeEvent, { type: "hit" }>;

/** Judges a recording from its inputs alone, so that results always agree with its replay. */
export function review({ song, chart }: LoadedChart, { options, inputs }: Recording) {
  const judge = createJudge(song, chart, options);
  const events = inputs.flatMap((input) => judge.input(input)).concat(judge.advance(Infinity));
  return {
    judge,
    result: judge.finish(),
    hits: events.filter((event): event is Hit => event.type === "hit"),
    misses: events.filter(({ type }) => type === "miss"),
  };
}

export type Review = ReturnType<typeof review>;
