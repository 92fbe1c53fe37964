import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyInputs,
  anyNotes,
  click,
  grades,
  gridNote,
  move,
  play,
  times,
  verdicts,
} from "../../test/support.ts";

const STEP = 1 / 1024;
const corner = (fields) => [gridNote(1, 0, 0, fields)];
const gradeOf = (...args) => grades(play(...args))[0];

describe("aim", () => {
  // The last lattice step inside each edge, for a zone of 0.42289 cells and a reach of 0.54819.
  test.each([
    [207, "perfect", "great"],
    [320, "great", "good"],
    [389, "good", "bad"],
    [561, "bad", "miss"],
  ])("%i steps off is %s, and one more is %s", (steps, inside, outside) => {
    expect(gradeOf(corner(), [move(0, steps * STEP, 0)])).toBe(inside);
    expect(gradeOf(corner(), [move(0, 0, (steps + 1) * STEP)])).toBe(outside);
  });

  test("touch widens the zone but not the reach", () => {
    const touched = (steps) => gradeOf(corner(), [move(0, steps * STEP, 0)], { touch: true });
    expect([301, 302, 561, 562].map(touched)).toEqual(["perfect", "great", "good", "miss"]);
  });

  test("note_scale reaches the notes that spawn from its time on", () => {
    const notes = [gridNote(2.999, 0, 0), gridNote(3, 0, 0)];
    const events = [{ time: 2, type: "note_scale", value: 2 }];
    expect(verdicts(play(notes, [move(0, 0.375, 0)], {}, { events }))).toEqual([
      "1 perfect",
      "0 good",
    ]);
  });
});

describe("timing", () => {
  test("a note can be caught from its time until 150 ms after", () => {
    const visit = (time) => gradeOf(corner(), [move(time, 0, 0), move(time, 2, 2)]);
    expect([0.999, 1, 1.15, 1.151].map(visit)).toEqual(["miss", "perfect", "perfect", "miss"]);
  });

  test("a cursor that leaves at the note's very time misses it", () => {
    const leave = (time) => gradeOf(corner(), [move(0, 0, 0), move(time, 2, 2)]);
    expect([1, 1.001].map(leave)).toEqual(["miss", "perfect"]);
  });

  test("a click counts from 140 ms early to 150 ms late", () => {
    const clickAt = (time) => gradeOf([gridNote(1)], [click(time)], { modifiers: ["clicky"] });
    expect([0.859, 0.86, 1.15, 1.151].map(clickAt)).toEqual(["miss", "perfect", "perfect", "miss"]);
  });

  test("16 moves of a millisecond are tried, and the last", () => {
    const elsewhere = (count) => times(count, () => move(1, 2, 2));
    const after = (count, ...rest) => gradeOf(corner(), [elsewhere(count), move(1, 0, 0), ...rest]);
    expect(after(15, move(1, 2, 2))).toBe("perfect");
    expect(after(16, move(1, 2, 2))).toBe("miss");
    const late = [times(99, () => move(1.1, 2, 2)), move(1.1, 0, 0), move(1.101, 2, 2)];
    expect(gradeOf(corner(), late)).toBe("perfect");
  });

  test("verdicts of one millisecond count in note order, whatever decided them", () => {
    const notes = [gridNote(0.5), gridNote(1, 0, 0), gridNote(1.15), gridNote(2)];
    expect(play(notes, [move(1.15, 1, 1)])).toEqual(play(notes, []));
    expect(play(notes, []).maxCombo).toBe(2);
  });
});

describe("holds", () => {
  const slip = (ms, duration) =>
    play(corner({ duration }), [move(0, 0, 0), move(1.2, 2, 2), move(1.2 + ms / 1000, 0, 0)]);

  test.each([
    [100, 1, "perfect"],
    [101, 1, "great"],
    [150, 1, "great"],
    [135, 0.9, "great"],
    [136, 0.9, "miss"],
    [150, 10, "perfect"],
    [151, 10, "miss"],
  ])("%i ms outside a hold of %f s is %s", (ms, duration, grade) => {
    expect(grades(slip(ms, duration))).toEqual([grade]);
  });

  test("the cursor is inside up to 1.55 zones away", () => {
    const drift = (steps) =>
      gradeOf(corner({ duration: 1 }), [move(1, 0, 0), move(1.1, steps * STEP, 0)]);
    expect([671, 672].map(drift)).toEqual(["perfect", "miss"]);
  });

  test("holds that run together are each judged as if alone", () => {
    const holds = Array.from({ length: 41 }, (_, index) =>
      gridNote(1, (index % 7) / 8 - 0.25, (index % 5) / 8, { duration: 1, size: 1 + (index % 3) }),
    );
    const moves = Array.from({ length: 100 }, (_, step) =>
      move(1 + step / 100, ((step * step) % 23) / 16 - 0.25, (step % 9) / 8),
    );
    const alone = holds.flatMap((hold) => grades(play([hold], moves)));
    const together = play(holds, moves).judgements.toSorted((a, b) => a.note - b.note);
    expect(together.map(({ grade }) => grade)).toEqual(alone);
    expect(new Set(alone).size).toBeGreaterThan(2);
  });

  test("length adds to the score for up to 2 seconds", () => {
    const score = (duration) => play([gridNote(1, 1, 1, { duration })], []).score;
    expect([0, 1, 2, 9].map(score)).toEqual([300, 450, 600, 600]);
  });
});

test.each([
  [["target"], 240],
  [["blackout"], 375],
  [["cage"], 270],
  [["speed-up"], 390],
  [["slow-down"], 210],
  [["mirror"], 300],
  [["hidden"], 360],
  [["clicks"], 345],
  [["clicky"], 420],
  [["hidden", "blackout", "hidden"], 450],
])("%j scores %i", (modifiers, score) => {
  expect(play([gridNote(1, 1, 1, { click: true })], [click(1)], { modifiers }).score).toBe(score);
});

test.each([
  [95, "SS", "S"],
  [90, "S", "A"],
  [80, "A", "B"],
  [70, "B", "C"],
  [60, "C", "D"],
])("%i%% is rank %s, and less is %s", (percent, at, below) => {
  const rank = (hits) =>
    play(
      times(100, (index) => gridNote(index, index < hits ? 1 : 0)),
      [],
    ).rank;
  expect([percent, percent - 1].map(rank)).toEqual([at, below]);
});

/** The rules said plainly: one note, looked at in every millisecond. */
function judgeByTheMillisecond(note, inputs) {
  const [time, length] = [note.time, note.duration].map((seconds) => Math.round(seconds * 1000));
  const half = (52 / 166) * note.size;
  let [cursor, best, landed, inside, slipped] = [{ x: 1, y: 1 }, -1, false, 0, 0];
  const away = () => Math.hypot(cursor.x - note.x, cursor.y - note.y);
  const attempt = (late) => {
    if (landed || late < (note.click ? -140 : 0) || away() > 1.75 * half) return;
    best = Math.max(best, 1 - Math.min(away() / (1.35 * half), 1));
    landed = note.click || best >= 0.52;
  };
  const pending = inputs.toReversed();
  for (let now = 0; ; now++) {
    while (Math.round(pending.at(-1)?.time * 1000) === now) {
      const input = pending.pop();
      if (input.type === "move") cursor = input;
      if ((input.type === "click") === note.click) attempt(now - time);
    }
    if (!note.click) attempt(now - time);
    if (now === time + 150 && best < 0) return { grade: "miss", time: now / 1000 };
    landed ||= now === time + 150;
    const isRunning = now >= time && now < time + length;
    if (isRunning && away() <= 1.55 * 1.35 * half) inside++;
    else if (isRunning && landed) slipped++;
    if (!landed || (length > 0 && now < time + length && slipped <= 150)) continue;

    const held = length > 0 ? inside / length : 1;
    const tier = [0.52, 0.26, 0.1, 0].findIndex((aim) => best >= aim) + Number(held < 0.9);
    const grade = held < 0.85 ? "miss" : ["perfect", "great", "good", "bad", "bad"][tier];
    return { grade, time: now / 1000 };
  }
}

test("judging by events agrees with looking at every millisecond", () => {
  const property = (notes, inputs) => {
    const modifiers = notes.some((note) => note.click) ? ["clicks"] : [];
    const expected = notes
      .map((note, index) => ({ note: index, ...judgeByTheMillisecond(note, inputs) }))
      .sort((a, b) => a.time - b.time);
    expect(play(notes, inputs, { modifiers }).judgements).toEqual(expected);
  };
  fc.assert(fc.property(anyNotes("grid"), anyInputs("grid"), property), { numRuns: 500 });
});
