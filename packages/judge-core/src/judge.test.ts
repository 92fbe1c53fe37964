import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyInputs,
  anyNotes,
  click,
  errorOf,
  gridChart,
  gridNote,
  laneNote,
  move,
  playLive,
  press,
  RULESETS,
  release,
  songAndChart,
  songOf,
  tap,
} from "../test/support.ts";
import { createJudge, encodeReplay, simulate, verifyReplay } from "./index.ts";

const types = (events) => events.map(({ type }) => type);

/** The events that still stand once every rewind has been honoured. */
function standingEvents(events) {
  const kept = [];
  for (const event of events) {
    if (event.type === "rewind") {
      expect(kept.splice(-event.undone.length)).toEqual(event.undone);
    } else if (event.type !== "spawn") {
      kept.push(event);
    }
  }
  return kept;
}

describe.each(RULESETS)("%s", (ruleset, field) => {
  const leads = fc.array(fc.option(fc.integer({ min: -100, max: 2000 })), { minLength: 50 });

  test("any schedule of advance calls, even ahead of the inputs, changes nothing", () => {
    const property = (notes, inputs, schedule) => {
      const clicks = ruleset === "open-rhythm" && notes.some((note) => note.click);
      const options = { ruleset, modifiers: clicks ? ["clicks"] : [] };
      const judge = createJudge(...songAndChart(notes), options);
      const events = inputs.flatMap((input, index) => [
        ...(schedule[index] === null ? [] : judge.advance(input.time + schedule[index] / 1000)),
        ...judge.input(input),
      ]);
      events.push(...judge.advance(Infinity));

      const result = simulate(...songAndChart(notes), inputs, options);
      expect(judge.finish()).toEqual(result);
      expect(standingEvents(events)).toEqual(
        standingEvents(playLive(notes, inputs, options).events),
      );
      expect(standingEvents(events).at(-1)).toMatchObject({ type: "finish", result });
      expect(judge.judged).toBe(judge.total);
      const spawns = events.filter(({ type }) => type === "spawn");
      expect(spawns).toHaveLength(notes.filter(({ kind }) => kind !== "fake").length);
    };
    fc.assert(fc.property(anyNotes(field), anyInputs(field), leads, property), { numRuns: 60 });
  });

  test("inputs in any order give one result live, simulated and replayed", () => {
    const shuffled = anyInputs(field).chain((inputs) => fc.shuffledSubarray(inputs));
    const property = (notes, inputs) => {
      const chart = songAndChart(notes);
      const { judge } = playLive(notes, inputs, { ruleset });
      const result = judge.finish();
      expect(simulate(...chart, inputs, { ruleset })).toEqual(result);
      const verified = verifyReplay(...chart, encodeReplay(...chart, inputs, { ruleset }));
      expect(verified).toEqual({
        valid: true,
        result,
        options: judge.options,
        inputs: judge.inputs,
      });
    };
    fc.assert(fc.property(anyNotes(field), shuffled, property), { numRuns: 40 });
  });
});

describe("events", () => {
  test("a lane play tells all that a HUD needs", () => {
    const notes = [
      laneNote(1, 0, { duration: 0.5 }),
      laneNote(2, 1, { kind: "mine" }),
      laneNote(2.2, 2, { kind: "mine" }),
      laneNote(2.5, 3),
      laneNote(2.6, 3, { kind: "fake" }),
    ];
    const { events, judge } = playLive(notes, [press(1.03), release(1.5), tap(2, 1)]);
    expect(events.map(({ standing, result, ...event }) => event)).toEqual([
      { type: "spawn", note: 0, time: 0 },
      { type: "spawn", note: 1, time: 1 },
      { type: "hit", note: 0, grade: "W2", error: 0.03, scored: true, time: 1.03 },
      { type: "hold-start", note: 0, grade: "W2", time: 1.03 },
      { type: "spawn", note: 2, time: 1.2 },
      { type: "spawn", note: 3, time: 1.5 },
      { type: "hold-end", note: 0, held: true, grade: "held", time: 1.5 },
      { type: "mine-hit", note: 1, grade: "mine", time: 2 },
      { type: "mine-avoided", note: 2, time: 2.29 },
      { type: "miss", note: 3, grade: "miss", scored: true, time: 2.68 },
      { type: "finish", time: 2.681 },
    ]);
    expect(events[2].standing).toEqual({
      score: 2,
      combo: 1,
      maxCombo: 1,
      accuracy: 0.6666,
      rank: "AAA",
      health: 0.508,
      failed: false,
      judged: 1,
    });
    expect(judge).toMatchObject({ total: 2, endTime: 2.681, score: 3, combo: 0, health: 0.276 });
  });

  test("a grid hit says how far off it was", () => {
    const { events } = playLive([gridNote(1, 0, 0, { duration: 0.5 })], [move(1.02, 0.125, 0)]);
    expect(types(events)).toEqual(["spawn", "hold-start", "hold-end", "hit", "finish"]);
    expect(events[3]).toMatchObject({ error: 0.02, aim: { x: 0.125, y: 0 }, time: 1.5 });
  });

  test("a fail is told once, and judging goes on", () => {
    const notes = [1, 2, 3, 4, 5, 6, 7].map((time) => gridNote(time, time < 7 ? 0 : 1));
    const { events, judge } = playLive(notes, [], { ruleset: "sound-space" });
    expect(events.filter(({ type }) => type === "fail")).toMatchObject([{ time: 5.055 }]);
    expect(judge).toMatchObject({
      failed: true,
      health: 0,
      score: 50,
      counts: { hit: 1, miss: 6 },
    });
  });

  test("finish comes when time reaches endTime, also for an empty chart", () => {
    const chart = gridChart([]);
    const judge = createJudge(songOf(chart), chart);
    expect(judge.advance(judge.endTime - 0.001)).toEqual([]);
    expect(types(judge.advance(judge.endTime))).toEqual(["finish"]);
    expect(judge.finish()).toMatchObject({ score: 0, accuracy: 1, rank: "SS", judgements: [] });
  });
});

describe("time", () => {
  const start = () => createJudge(...songAndChart([laneNote(1)]));

  test("an input at exactly the time advanced to is not late", () => {
    const judge = start();
    expect(types(judge.advance(1.18))).toEqual(["spawn"]);
    expect(judge.input(press(1.18))).toMatchObject([{ type: "hit", grade: "W5" }]);
  });

  test("a late input takes back the miss that it prevents", () => {
    const judge = start();
    const [, ...announced] = judge.advance(1.2);
    expect(types(announced)).toEqual(["miss", "finish"]);
    expect(judge.input(press(1.01))).toMatchObject([
      { type: "rewind", undone: announced },
      { type: "hit", grade: "W1" },
      { type: "finish", result: { accuracy: 1 } },
    ]);
  });

  test("an input over a second late leaves what follows it to the next advance", () => {
    const judge = start();
    const [, ...announced] = judge.advance(2.011);
    expect(judge.input(press(1.01))).toMatchObject([
      { type: "rewind", undone: announced },
      { type: "hit", grade: "W1" },
    ]);
    expect(types(judge.advance(2.011))).toEqual(["finish"]);
  });

  test("a late input that changes nothing announces nothing", () => {
    const judge = start();
    judge.advance(1.2);
    expect(judge.input(press(1.01, 3))).toEqual([]);
  });

  test("inputs are rounded, and one out of order counts with the one before it", () => {
    const { judge } = playLive(
      [gridNote(1)],
      [move(-0.0004, 0.3, -1e-9), click(0.5006), move(0.2, 1e300, 1)],
    );
    expect(judge.inputs).toEqual([move(0, 307 / 1024, 0), click(0.501), move(0.501, 1e6, 1)]);
  });
});

describe("what the game draws", () => {
  test("notes come rounded, mirrored and scaled, and the chart is left alone", () => {
    const notes = [gridNote(2.0004, 0.3, 1, { size: 0.1, click: true })];
    const events = [{ time: 1, type: "note_scale", value: 99 }];
    const judge = createJudge(...songAndChart(notes, { events }), { modifiers: ["mirror"] });
    expect(judge.notes).toEqual([gridNote(2, 2 - 307 / 1024, 1, { size: 0.4 * 6 })]);
    expect(notes).toEqual([gridNote(2.0004, 0.3, 1, { size: 0.1, click: true })]);
  });

  test("the cage is a circle", () => {
    const { cursor } = playLive([gridNote(1)], [move(0, 4, 5)], { modifiers: ["cage"] }).judge;
    expect(cursor.x).toBeCloseTo(1 + (0.6 * 236) / 166, 12);
    expect(cursor.y).toBeCloseTo(1 + (0.8 * 236) / 166, 12);
  });

  test("keys are known to be down", () => {
    const { judge } = playLive([laneNote(1)], [press(0, 1), tap(0, 2)]);
    expect([0, 1, 2].map(judge.isDown)).toEqual([false, true, false]);
  });
});

describe("bad input", () => {
  test.each([
    [null, "inputs[0]"],
    [press(NaN), "inputs[0].time"],
    [press("1"), "inputs[0].time"],
    [move(1, Infinity, 0), "inputs[0].x"],
    [move(1, 0), "inputs[0].y"],
    [press(1, 4), "inputs[0].lane"],
    [release(1, -1), "inputs[0].lane"],
    [press(1, 0.5), "inputs[0].lane"],
    [{ time: 1, type: "swipe" }, "inputs[0].type"],
  ])("%j is refused, and the play goes on", (input, where) => {
    const judge = createJudge(...songAndChart([laneNote(1)]));
    expect(errorOf(() => judge.input(input))).toMatchObject({ code: "invalid-input", where });
    judge.input(press(1));
    expect(judge.finish().accuracy).toBe(1);
  });

  test("times are limited to 25 hours", () => {
    const judge = createJudge(...songAndChart([laneNote(86_400)]));
    judge.input(press(-90_000));
    judge.input(press(86_400.01));
    judge.input(press(90_000));
    expect(errorOf(() => judge.input(press(90_000.001))).code).toBe("limit-exceeded");
    expect(judge.finish().accuracy).toBe(1);
  });

  test("advance needs a time, and nothing follows finish", () => {
    const judge = createJudge(...songAndChart([laneNote(1)]));
    expect(errorOf(() => judge.advance(NaN)).code).toBe("invalid-input");
    expect(judge.finish()).toEqual(judge.finish());
    expect(errorOf(() => judge.input(press(1))).message).toContain("after finish()");
  });
});
