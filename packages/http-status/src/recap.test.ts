import { createJudge } from "@rhythmkit/judge-core";
import { expect, it } from "vitest";
import { laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { expectProtocol, names } from "../test/protocol.ts";
import { createTracker, parseMessage, Recap, stringifyMessage } from "./index.ts";

const chart = laneChart([laneNote(20)]);
const song = songOf(chart);

it("catches a listener up on a song that runs, is paused, has ended or was left", () => {
  const tracker = createTracker(song, chart);
  const recap = new Recap();
  const after = (messages) => {
    for (const message of messages) recap.follow(parseMessage(stringifyMessage(message)));
    const caughtUp = recap.catchUp(Date.now());
    for (const message of caughtUp) expectProtocol(message);
    return [...names(caughtUp), recap.isRunning];
  };
  expect(after(tracker.update([], 0))).toEqual(["songStart", true]);
  expect(after(tracker.pause(1))).toEqual(["songStart", "pause", false]);
  const events = createJudge(song, chart).advance(Infinity);
  const rest = [...tracker.resume(1), ...tracker.update(events, 21)];
  expect(after(rest)).toEqual(["songStart", "finished", false]);
  expect(recap.hello(0).own).toEqual({ score: 0, rank: "D" });
  expect(after(tracker.menu())).toEqual([false]);
});

it("a jump in song time sets the clock right without a pause", () => {
  const tracker = createTracker(song, chart, { rate: 2, now: () => 100_000 });
  expect(tracker.seek(17)).toEqual([]);
  tracker.update([], 0);
  expect(tracker.seek(2)).toEqual([]);
  expect(tracker.seek(17)).toMatchObject([
    { event: "resume", status: { beatmap: { start: 91_500, paused: null } } },
  ]);
});
