import { createJudge } from "@rhythmkit/judge-core";
import { describe, expect, it } from "vitest";
import { gridChart, gridNote, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { expectProtocol, names, percent } from "../test/protocol.ts";
import { createTracker, parseMessage } from "./index.ts";

/** Plays a chart to its end, and gives every message after checking its shape. */
function play(chart, inputs = [], options = {}, fields = {}) {
  const song = songOf(chart, fields);
  const judge = createJudge(song, chart, options);
  const tracker = createTracker(song, chart, options);
  const events = [...inputs.flatMap((input) => judge.input(input)), ...judge.advance(Infinity)];
  const messages = [
    ...tracker.update([], 0),
    ...tracker.update(events, judge.endTime),
    ...tracker.menu(),
  ];
  for (const message of messages) expectProtocol(parseMessage(JSON.stringify(message)));
  const all = (name) => messages.filter(({ event }) => event === name);
  const story = names(messages).filter((name) => name !== "energyChanged");
  return { judge, messages, story, all, first: (name) => all(name)[0] };
}

const press = (time, lane = 0, until = time + 0.01) => [
  { time, type: "press", lane },
  { time: until, type: "release", lane },
];
const mine = (time, lane) => laneNote(time, lane, { kind: "mine" });

describe("notes", () => {
  it("tells a hit in three steps, with the combo first and the score after it", () => {
    const { story, first, judge } = play(gridChart([gridNote(2)]));
    expect(story.join(" ")).toBe(
      "songStart noteSpawned noteCut scoreChanged noteFullyCut finished menu",
    );
    expect(first("songStart").status.performance).toMatchObject({
      multiplier: 0,
      rank: "E",
      relativeScore: 1,
    });
    expect(first("noteCut")).toMatchObject({
      status: { performance: { combo: 1, hitNotes: 1, score: 0 } },
      noteCut: { finalScore: null },
    });
    const performance = {
      score: 10_000,
      currentMaxScore: 10_000,
      rawScore: judge.score,
      rank: "SS",
    };
    expect(first("scoreChanged").status.performance).toMatchObject(performance);
    expect(first("noteFullyCut")).toMatchObject({
      status: { performance },
      noteCut: { finalScore: 115 },
    });
  });

  it("tells a miss with the note, and with the accuracy already down", () => {
    const { first } = play(gridChart([gridNote(2), gridNote(3, 0, 0)]));
    expect(first("noteMissed").noteCut).toMatchObject({
      noteID: 1,
      saberType: null,
      initialScore: null,
    });
    expect(first("noteMissed").status.performance).toMatchObject({
      combo: 0,
      maxCombo: 1,
      missedNotes: 1,
    });
    expect(percent(first("noteMissed").status.performance)).toBe("50.00");
  });

  const places = ({ all }) =>
    all("noteSpawned").map(({ noteCut }) => [noteCut.noteLine, noteCut.noteLayer]);

  it("counts layers from the bottom, snaps to cells and follows the mirror", () => {
    const chart = gridChart([gridNote(1, 0, 0), gridNote(2, 1.6, 1.2), gridNote(3, -4, 9)]);
    expect(places(play(chart))).toEqual([
      [0, 2],
      [2, 1],
      [0, 0],
    ]);
    expect(places(play(chart, [], { modifiers: ["mirror"] }))).toEqual([
      [2, 2],
      [0, 1],
      [2, 0],
    ]);
  });

  it.each([
    [4, [0, 1, 2, 3]],
    [8, [0, 0, 1, 1, 2, 2, 3, 3]],
  ])("spreads %i lanes over the four lines", (lanes, lines) => {
    const chart = laneChart(
      lines.map((_, lane) => laneNote(1 + lane, lane)),
      { lanes },
    );
    expect(places(play(chart)).map(([line]) => line)).toEqual(lines);
  });

  it("gives a cut its timing, its grade and the gap to the next note", () => {
    const chart = laneChart([laneNote(1, 0, { flick: "left" }), mine(1.5, 2), laneNote(3, 1)]);
    expect(
      play(chart, press(0.97), { ruleset: "itg" }).first("noteFullyCut").noteCut,
    ).toMatchObject({
      noteCutDirection: "Left",
      saberType: "SaberA",
      timeDeviation: expect.closeTo(0.03),
      finalScore: 92,
      timeToNextBasicNote: 2,
    });
  });

  it("makes bombs of mines, and nothing of fakes", () => {
    const chart = laneChart([
      mine(1, 0),
      mine(2, 1),
      laneNote(3, 2, { kind: "fake" }),
      laneNote(4, 3),
    ]);
    const { all, first } = play(chart, press(1));
    expect(first("songStart").status.beatmap).toMatchObject({ notesCount: 1, bombsCount: 2 });
    expect(all("noteSpawned").map(({ noteCut }) => noteCut.noteType)).toEqual([
      "Bomb",
      "Bomb",
      "NoteB",
    ]);
    expect(first("bombCut").noteCut).toMatchObject({
      noteID: 0,
      initialScore: 0,
      finalScore: null,
    });
    expect(first("bombMissed").noteCut).toMatchObject({ noteID: 1, initialScore: null });
    expect(first("finished").status.performance).toMatchObject({
      passedBombs: 2,
      hitBombs: 1,
      passedNotes: 1,
    });
  });

  it("cuts a lane hold at its head, and fully at its end", () => {
    const { first, judge } = play(laneChart([laneNote(1, 0, { duration: 2 })]), press(1, 0, 1.2));
    expect(judge.accuracy).toBeLessThan(1);
    expect(first("scoreChanged").status.performance.relativeScore).toBe(1);
    expect(first("noteFullyCut").status.performance.relativeScore).toBe(judge.accuracy);
  });

  it("takes back a miss that a late input turns into a hit", () => {
    const chart = laneChart([laneNote(1), laneNote(9)]);
    const [judge, tracker] = [
      createJudge(songOf(chart), chart),
      createTracker(songOf(chart), chart),
    ];
    tracker.update([], 0);
    expect(names(tracker.update(judge.advance(1.2), 1.2))).toContain("noteMissed");
    const messages = tracker.update(judge.input({ time: 1.1, type: "press", lane: 0 }), 1.2);
    expect(names(messages)).toContain("noteFullyCut");
    expect(messages.at(-1).status.performance).toMatchObject({
      passedNotes: 1,
      hitNotes: 1,
      missedNotes: 0,
    });
  });
});

describe("health", () => {
  const chart = laneChart(Array.from({ length: 40 }, (_, n) => laneNote(1 + n / 4)));
  const endings = ({ story }) => story.filter((name) => /failed|finished|menu/i.test(name));

  it("soft-fails and plays on by default", () => {
    const run = play(chart);
    expect(endings(run)).toEqual(["softFailed", "finished", "menu"]);
    expect(run.first("softFailed").status.mod.noFail).toBe(true);
    expect(run.first("finished").status.performance).toMatchObject({
      softFailed: true,
      energy: 0,
      missedNotes: 40,
    });
  });

  it("fails and says no more in a game that stops", () => {
    const run = play(chart, [], { stopsOnFail: true });
    expect(endings(run)).toEqual(["failed", "menu"]);
    expect(run.messages.at(-2)).toMatchObject({
      event: "failed",
      status: { performance: { softFailed: false } },
    });
  });

  it("announces every change of energy", () => {
    const { all } = play(chart);
    const energies = (name) => new Set(all(name).map(({ status }) => status.performance.energy));
    expect(energies("energyChanged").size).toBeGreaterThan(2);
    expect(energies("energyChanged")).toEqual(energies("noteMissed").add(0.5));
  });
});

describe("time", () => {
  const chart = gridChart([gridNote(30)]);

  it("keeps start at the moment of song time 0, through a pause and a change of speed", () => {
    let now = 102_400;
    const tracker = createTracker(songOf(chart), chart, {
      modifiers: ["slow-down"],
      now: () => now,
    });
    const beatmap = ([message]) => message.status.beatmap;
    const started = beatmap(tracker.update([], 0.3));
    now = 106_000;
    expect(beatmap(tracker.pause(3))).toMatchObject({ start: 102_000, paused: 106_000 });
    now = 120_000;
    expect(beatmap(tracker.resume(3))).toMatchObject({ start: 116_000, paused: null });
    expect(started).toMatchObject({ start: 102_000, paused: null, length: 40_000 });
  });

  it.each([
    [0.2, [], ["songStart", "noteSpawned", "energyChanged"]],
    [-0.3, ["songStart", "noteSpawned", "noteMissed", "scoreChanged", "energyChanged"], []],
  ])("keeps quiet in a lead-in until something is judged: a note at %d", (time, before, after) => {
    const early = gridChart([gridNote(time, 0, 0), gridNote(30)]);
    const [judge, tracker] = [
      createJudge(songOf(early), early),
      createTracker(songOf(early), early),
    ];
    const frame = (now) => names(tracker.update(judge.advance(now), now));
    expect([frame(-0.5), frame(-0.1), frame(0)]).toEqual([[], before, after]);
  });

  it("pushes the song time and the energy at the start and once a second", () => {
    const tracker = createTracker(songOf(chart), chart);
    const [, ...ticks] = [-0.5, 0.5, 1.1, 1.9, 2].flatMap((time) => tracker.update([], time));
    expect(names(ticks)).toEqual(Array(3).fill("energyChanged"));
    expect(ticks.map(({ status }) => status.performance.currentSongTime)).toEqual([0, 1, 2]);
  });

  it("says nothing to a call that makes no sense", () => {
    const tracker = createTracker(songOf(chart), chart);
    const call = (...methods) => names(methods.flatMap((method) => tracker[method](0)));
    expect(call("pause", "resume")).toEqual([]);
    tracker.update([], 0);
    expect(call("resume", "pause", "pause", "resume", "menu", "menu", "pause")).toEqual([
      "pause",
      "resume",
      "menu",
    ]);
    expect(tracker.update([], 5)).toEqual([]);
  });

  it("sends each storyboard command once, in its place among the notes", () => {
    const events = [
      { time: 2.5, type: "flash", value: 1 },
      { time: 0, type: "bg_color", hue: 0.6, fade: 0 },
      { time: 2.6, type: "bg_image", file: "", fade: 0, dim: 0 },
      { time: 2.6, type: "note_skin", file: "skin.png" },
      { time: 2.7, type: "note_scale", value: 99 },
      { time: 2.7, type: "shake", value: 1 },
      { time: 2.8, type: "zoom", value: 1, fade: 0 },
      { time: 2.8, type: "text", value: "Go", hold: 1 },
    ];
    const { story, all } = play(gridChart([gridNote(2), gridNote(5)]), [], {}, { events });
    expect(story.slice(1, 7).join(" ")).toBe(
      "beatmapEvent noteSpawned noteCut scoreChanged noteFullyCut beatmapEvent",
    );
    const lights = all("beatmapEvent").map(
      ({ beatmapEvent }) => `${beatmapEvent.type}:${beatmapEvent.value}`,
    );
    expect(lights.join(" ")).toBe("4:1 1:2 0:0 2:1 12:6 8:0 9:0 3:3");
  });
});

describe("the beatmap", () => {
  const chart = gridChart([gridNote(1)], { name: "Hyper", authors: ["one", "two"] });
  const statusOf = (options, fields, played = chart) =>
    play(played, [], options, fields).first("songStart").status;

  it("describes the song, the chart and the modifiers", () => {
    const fields = { subtitle: "Live", artist: "Band", bpm: 174, length: 70 };
    expect(statusOf({ modifiers: ["speed-up", "hidden"] }, fields)).toMatchObject({
      beatmap: {
        songName: "Test",
        songSubName: "Live",
        songAuthorName: "Band",
        levelAuthorName: "one, two",
        songBPM: 174,
        length: 50_000,
        difficulty: "Hyper",
        maxScore: 10_000,
      },
      mod: {
        multiplier: expect.closeTo(1.56),
        songSpeed: "SuperFast",
        songSpeedMultiplier: 1.4,
        disappearingArrows: true,
        noFail: false,
      },
    });
  });

  it.each([
    ["Beginner", "Easy"],
    ["Medium", "Normal"],
    ["Prologue", "Normal"],
    ["HARD", "Hard"],
    ["Challenge", "Expert"],
    ["Master+", "ExpertPlus"],
  ])("files %s under %s", (name, expected) => {
    expect(statusOf({}, {}, { ...chart, name }).beatmap.difficultyEnum).toBe(expected);
  });

  it("sends a PNG cover of up to 1 MiB, and a placeholder for any other", () => {
    const picture = (head, size) => Buffer.concat([Buffer.from(head, "latin1")], size);
    const png = (size) => picture("\x89PNG\r\n\x1a\n", size);
    const sent = (bytes, options) =>
      statusOf(options, { cover: "c", assets: new Map([["c", bytes]]) }).beatmap.songCover;
    const placeholder = statusOf().beatmap.songCover;
    expect(sent(png(2 ** 20))).toBe(png(2 ** 20).toString("base64"));
    expect(sent(png(2 ** 20 + 1))).toBe(placeholder);
    expect(sent(picture("\xff\xd8\xff", 50))).toBe(placeholder);
    expect(sent(png(50), { cover: png(60) })).toBe(png(60).toString("base64"));
  });

  it("copes with a chart that has no notes", () => {
    expect(play(gridChart([])).story).toEqual(["songStart", "finished", "menu"]);
  });
});
