import { autoplay, createJudge, listRulesets } from "@rhythmkit/judge-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridChart, gridNote, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { expectProtocol, percent } from "../test/protocol.ts";
import { createTracker } from "./index.ts";

describe.each(listRulesets())("under $name", ({ name: ruleset, field }) => {
  const isGrid = field === "grid";
  const part = fc.record({
    gap: fc.constantFrom(0, 0.05, 0.2, 0.6),
    place: fc.nat(3),
    kind: fc.constantFrom("tap", "tap", "hold", "roll", "mine", "lift", "fake"),
  });
  // How much of a perfect play's inputs is skipped, mistimed, off target or delivered late.
  const slip = fc.record({
    skip: fc.constantFrom(false, false, false, true),
    off: fc.integer({ min: -120, max: 120 }),
    lag: fc.constantFrom(0, 0, 0.3),
  });

  function chartOf(parts) {
    let time = 1;
    const notes = parts.map(({ gap, place, kind }) => {
      time += gap;
      const duration = kind === "hold" || kind === "roll" ? 0.5 : 0;
      return isGrid
        ? gridNote(time, place % 3, place >> 1, { duration })
        : laneNote(time, place, { kind, duration });
    });
    return isGrid ? gridChart(notes) : laneChart(notes);
  }

  it("shows the judge's accuracy as score ÷ currentMaxScore, and counts what the judge counts", () => {
    const follows = (parts, slips) => {
      const chart = chartOf(parts);
      const song = songOf(chart);
      const judge = createJudge(song, chart, { ruleset });
      const tracker = createTracker(song, chart, { ruleset });
      let { performance, beatmap } = tracker.update([], 0)[0].status;
      const pass = (events, time) => {
        for (const message of tracker.update(events, time)) {
          expectProtocol(message);
          performance = message.status.performance ?? performance;
          if (performance.currentMaxScore === 0 || message.event === "noteCut") continue;
          expect(percent(performance)).toBe((performance.relativeScore * 100).toFixed(2));
        }
        const shown = performance.currentMaxScore > 0 ? percent(performance) : "100.00";
        expect(shown).toBe((judge.accuracy * 100).toFixed(2));
        const { judged: passedNotes, combo, maxCombo, health: energy } = judge;
        expect(performance).toMatchObject({ passedNotes, combo, maxCombo, energy });
        expect(performance.currentMaxScore).toBeLessThanOrEqual(beatmap.maxScore);
      };
      // Playing the mines as taps sets some of them off.
      const reckless = chartOf(
        parts.map((one) => (one.kind === "mine" ? { ...one, kind: "tap" } : one)),
      );
      for (const [at, input] of autoplay(song, reckless, { ruleset }).entries()) {
        const { skip, off, lag } = slips[at % slips.length];
        if (skip) continue;
        const time = input.time + off / 1000;
        pass(judge.advance(time + lag), time);
        pass(
          judge.input({
            ...input,
            time,
            ...(input.type === "move" && { x: input.x + off / 250 }),
          }),
          time,
        );
      }
      pass(judge.advance(Infinity), judge.endTime);
      expect(performance.softFailed).toBe(judge.failed);
      expect(performance.passedNotes).toBe(beatmap.notesCount);
      expect(performance.passedBombs).toBe(beatmap.bombsCount);
    };
    const some = (item) => fc.array(item, { minLength: 1, maxLength: 30, size: "max" });
    fc.assert(fc.property(some(part), some(slip), follows), { numRuns: 40 });
  });
});
