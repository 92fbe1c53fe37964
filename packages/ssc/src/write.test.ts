import { createTimeline, createTiming } from "@rhythmkit/chart";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { readSsc, writeSm, writeSsc } from "./index.ts";
import { writeSimfile } from "./write.ts";

const byLane = (notes) => notes.toSorted((a, b) => a.lane - b.lane || a.time - b.time);

function trip(song, write = writeSsc) {
  const { bytes, losses } = write(song);
  const { song: back, warnings } = readSsc(bytes);
  expect(warnings).toEqual([]);
  return {
    back,
    chart: back.charts[0],
    losses: codes(losses),
    text: Buffer.from(bytes).toString(),
  };
}

function expectSameNotes(actual, expected) {
  const [got, wanted] = [byLane(actual), byLane(expected)];
  const shape = ({ lane, kind }) => `${kind}${lane}`;
  expect(got.map(shape)).toEqual(wanted.map(shape));
  got.forEach(({ time, duration }, i) => {
    expect(Math.abs(time - wanted[i].time)).toBeLessThanOrEqual(0.001);
    expect(Math.abs(time + duration - wanted[i].time - wanted[i].duration)).toBeLessThanOrEqual(
      0.001,
    );
  });
}

const seconds = (min, max) => fc.integer({ min: min * 1e4, max: max * 1e4 }).map((n) => n / 1e4);
const gap = fc.oneof(seconds(0.004, 0.02), seconds(0.02, 2));
const kind = fc.constantFrom("tap", "hold", "roll", "mine", "lift", "fake");

/** Notes at any times. Half of the holds end exactly where the lane's next note starts. */
const freeNotes = fc
  .tuple(
    seconds(-3, 3),
    fc.array(fc.tuple(fc.nat(3), kind, gap, gap, fc.boolean()), { maxLength: 40 }),
  )
  .map(([start, rows]) => {
    const free = [start, start, start, start];
    const notes = rows.map(([lane, kind, length, rest, touches]) => {
      const duration = kind === "hold" || kind === "roll" ? length : 0;
      const note = laneNote(free[lane], lane, { kind, duration });
      free[lane] += duration + (duration && touches ? 0 : rest);
      return note;
    });
    return notes.sort((a, b) => a.time - b.time);
  });

function timings(beat) {
  const list = (fields) =>
    fc
      .uniqueArray(fc.record({ beat, ...fields }, { noNullPrototype: true }), {
        maxLength: 3,
        selector: (entry) => entry.beat,
      })
      .map((entries) => entries.sort((a, b) => a.beat - b.beat));
  const bpm = seconds(40, 400);
  const beats = fc.integer({ min: 1, max: 8 }).map((n) => n / 4);
  const pauses = list({ seconds: seconds(0.01, 1) });
  const lists = {
    start: seconds(-2, 2),
    tempos: list({ bpm }),
    stops: pauses,
    delays: pauses,
    warps: list({ beats }),
    fakes: list({ beats }),
  };
  return fc.tuple(bpm, fc.record(lists)).map(([first, fields]) =>
    createTiming(first, {
      ...fields,
      tempos: [{ beat: 0, bpm: first }, ...fields.tempos.filter((t) => t.beat > 0)],
    }),
  );
}
const sixteenth = fc.nat(40).map((n) => n / 4);

describe.each([
  [".ssc", writeSsc],
  [".sm", writeSm],
  [".ssc on plain beats", (song, options = {}) => writeSimfile(song, "ssc", options, true)],
])("%s", (_, write) => {
  test("lands any notes within 1 ms, whatever the timing", () => {
    const timing = fc.oneof(fc.constant(undefined), timings(sixteenth), timings(seconds(-2, 12)));
    const chart = fc
      .tuple(freeNotes, timing)
      .map(([notes, timing]) => laneChart(notes, { timing }));
    fc.assert(
      fc.property(fc.array(chart, { minLength: 1, maxLength: 3 }), (charts) => {
        const song = songOf(charts);
        const before = structuredClone(song);
        const { back } = trip(song, write);
        for (const [i, { notes }] of charts.entries()) expectSameNotes(back.charts[i].notes, notes);
        expect(song).toEqual(before);
      }),
      { numRuns: 80 },
    );
  });

  test("keeps the beats of notes under any gimmicks", () => {
    fc.assert(
      fc.property(timings(sixteenth), (timing) => {
        const own = { ...timing, warps: timing.warps.slice(0, 1) };
        const timeline = createTimeline(own);
        const notes = Array.from({ length: 48 }, (_, i) => i / 4).map((beat) =>
          laneNote(timeline.timeAt(beat), 0, {
            beat,
            kind: timeline.isFake(beat) ? "fake" : "tap",
          }),
        );
        const { chart, losses } = trip(
          songOf(laneChart(notes, { name: "Hard", timing: own })),
          write,
        );
        expect(chart.notes).toEqual(
          notes.map((note) => ({ ...note, time: expect.closeTo(note.time, 6) })),
        );
        if (write === writeSsc) expect([chart.timing, losses]).toEqual([own, []]);
      }),
      { numRuns: 80 },
    );
  });

  test("keeps any text", () => {
    const text = fc.string({ unit: fc.constantFrom(..."#:;\\/\n aé") }).map((each) => each.trim());
    fc.assert(
      fc.property(text, text, text, (title, artist, author) => {
        const authors = author ? [author] : [];
        const { back } = trip(songOf(laneChart([], { authors }), { title, artist }), write);
        expect(back).toMatchObject({ title, artist, charts: [{ authors }] });
      }),
    );
  });

  test.each([
    [120, 173, 173],
    [90, 90, 90],
  ])("a song that says %d BPM with notes at %d is written at %d", (bpm, real, written) => {
    const beats = Array.from({ length: 200 }, (_, i) => i + (i % 4 === 3 ? 0.5 : 0));
    const notes = beats.map((beat) => laneNote(Math.round(1234 + (beat * 60_000) / real) / 1000));
    const { chart } = trip(songOf(laneChart(notes), { bpm }), write);
    expect(chart.timing.tempos).toEqual([{ beat: 0, bpm: written }]);
    expect(chart.notes.map(({ beat }) => beat % 1)).toEqual(beats.map((beat) => beat % 1));
  });

  test("takes a note at the time limit, and none past it", () => {
    const at = (time, timing) => songOf(laneChart([laneNote(time)], { name: "Hard", timing }));
    expectSameNotes(trip(at(86_400), write).chart.notes, [laneNote(86_400)]);
    expect(trip(at(80_000, createTiming(1e6)), write).losses).toEqual(["timing-replaced"]);
    expect(errorOf(() => write(at(86_400.01))).code).toBe("limit-exceeded");
    expect(errorOf(() => write(at(80_000), { limits: { textBytes: 9999 } })).code).toBe(
      "limit-exceeded",
    );
  });

  test("refuses what it cannot write", () => {
    const codeOf = (chart) => errorOf(() => write(songOf(chart))).code;
    expect(codeOf(gridChart([]))).toBe("wrong-field");
    expect(codeOf(laneChart([], { lanes: 17 }))).toBe("invalid-value");
    expect(codeOf(laneChart([], { timing: createTiming(60, { start: Number.NaN }) }))).toBe(
      "invalid-value",
    );
  });
});

test.each([
  [[laneNote(1, 0, { kind: "mine" }), laneNote(1)], {}, "notes-collide", ["tap"]],
  [[laneNote(1, 0, { duration: 2 }), laneNote(2)], {}, "hold-shortened", ["hold", "tap"]],
  [[laneNote(1, 0, { duration: 0.0001 })], {}, "hold-too-short", ["tap"]],
  [[laneNote(1, 0, { kind: "mine", duration: 1 })], {}, "length-dropped", ["mine"]],
  [[laneNote(1, 0, { kind: "fake", looksLike: "mine" })], {}, "fake-look-dropped", ["fake"]],
  [[laneNote(1)], { lanes: 2 }, "lanes-added", ["tap"]],
  [[laneNote(1.005)], { timing: createTiming(60) }, "tempo-adjusted", ["tap"]],
  [
    [laneNote(1)],
    { timing: createTiming(60, { fakes: [{ beat: 0, beats: 2 }] }) },
    "fake-segments-dropped",
    ["tap"],
  ],
])("reports loss %#", (notes, fields, code, kinds) => {
  const { chart, losses } = trip(songOf(laneChart(notes, fields)));
  expect([losses, chart.notes.map(({ kind }) => kind)]).toEqual([[code], kinds]);
});

test("a note off the beat moves no other note off its beat", () => {
  const notes = [0, 0.497, 0.5, 1].map((time, lane) => laneNote(time, lane));
  const { chart } = trip(songOf(laneChart(notes, { timing: createTiming(120) })));
  expect(chart.notes.map(({ beat }) => beat)).toEqual([0, 47 / 48, 1, 2]);
});

test("names survive, and a guessed difficulty takes no other chart's slot", () => {
  const names = ["Normal", "Medium", "Expert", "Erect"];
  const { back, text } = trip(songOf(names.map((name) => laneChart([], { name }))));
  expect(back.charts.map(({ name }) => name)).toEqual(names);
  expect(text.match(/(?<=DIFFICULTY:)\w+/g)).toEqual(["Edit", "Medium", "Challenge", "Edit"]);
});

test("edits to the model win over what was remembered", () => {
  const { song } = readSsc(
    "#TITLE:Old;#BANNER:bn.png;#GENRE:Pop;#BPMS:0=60;#NOTEDATA:;#STEPSTYPE:techno-single4;#CHARTNAME:Old;#NOTES:0\n1;",
  );
  Object.assign(song, { title: "New", attachments: [] });
  Object.assign(song.charts[0], { name: "Easy", lanes: 5, timing: createTiming(120) });
  song.extra.ssc.tags.push(["title", "Stale"], ["NOTES", "1"], 7);
  const { back, chart, text } = trip(song);
  expect(back).toMatchObject({ title: "New", extra: { ssc: { tags: [["GENRE", "Pop"]] } } });
  expect(chart).toMatchObject({ name: "Easy", lanes: 5, notes: [{ time: 2, beat: 4 }] });
  expect(text).not.toContain("BANNER");
});

test("a song without charts keeps its timing until its tempo is edited", () => {
  const { song } = readSsc("#TITLE:Loop;#OFFSET:1;#BPMS:0=140,8=70;");
  expect(trip(song, writeSm).back).toEqual(song);
  expect(trip({ ...song, bpm: 150 }).text).toContain("#OFFSET:1.000;\n#BPMS:0.000=150.000;");
});
