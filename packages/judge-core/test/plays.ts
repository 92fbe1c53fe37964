import { createSong } from "@rhythmkit/chart";
import { gridChart, gridNote, laneChart, laneNote } from "../../../test/support/songs.ts";
import { autoplay } from "../src/index.ts";

/** Numbers from 0 up to 1, the same in every engine. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** A song with a grid chart and a lane chart that use every kind of note. */
export function sampleSong(length) {
  const random = seeded(2024);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const grid = Array.from({ length }, (_, index) =>
    gridNote(1 + index * 0.3125, pick(0, 1, 2, 0.3), pick(0, 1, 2, 1.7), {
      duration: pick(0, 0, 0, 0.25, 0.9),
      size: pick(1, 1, 0.8, 1.25),
      click: index % 3 === 0,
    }),
  );
  const lanes = Array.from({ length }, (_, index) => {
    const time = 1 + Math.floor(index * 0.8) * 0.3125;
    const path = [{ time: time + 0.9, lane: 1.5 }];
    const fields = pick(
      ...[{}, {}, {}, { flick: "up" }, { kind: "mine" }, { kind: "lift" }, { kind: "fake" }],
      ...[{ duration: 0.9 }, { duration: 0.9, kind: "roll" }, { duration: 0.9, path }],
    );
    return laneNote(time, index % 4, fields);
  });
  return createSong({
    charts: [gridChart(grid), laneChart(lanes, { overallDifficulty: 7.3 })],
    events: [{ time: 5, type: "note_scale", value: 1.3 }],
  });
}

/** Every ruleset, and the options that change the arithmetic, as [name, chart index, options]. */
export const PLAYS = [
  ["open-rhythm", 0, { ruleset: "open-rhythm" }],
  ["open-rhythm-modified", 0, { modifiers: ["cage", "mirror", "clicks", "hidden"], touch: true }],
  ["open-rhythm-clicky", 0, { modifiers: ["clicky", "speed-up"] }],
  ["sound-space", 0, { ruleset: "sound-space" }],
  ["stepmania", 1, { ruleset: "stepmania" }],
  ["itg", 1, { ruleset: "itg" }],
  ["fnf", 1, { ruleset: "fnf" }],
  ["twx", 1, { ruleset: "twx" }],
  ["stepmania-1", 1, { ruleset: "stepmania", revision: 1 }],
  ["itg-1", 1, { ruleset: "itg", revision: 1 }],
  ["twx-1", 1, { ruleset: "twx", revision: 1 }],
  ["osu-mania", 1, { ruleset: "osu-mania" }],
  ["osu-mania-modified", 1, { ruleset: "osu-mania", modifiers: ["mirror"], rate: 1.35 }],
  ["quaver", 1, { ruleset: "quaver" }],
  ["quaver-slow", 1, { ruleset: "quaver", rate: 0.7 }],
];

/** Autoplay with a shaky hand: early, late, off target, and now and then not at all. */
export function imperfectInputs(song, chart, options) {
  const random = seeded(7_654_321);
  const shake = (size) => (random() - random()) * size;
  const inputs = [];
  for (const input of autoplay(song, chart, options)) {
    if (random() < 0.04) continue;
    const time = input.time + shake(random() < 0.6 ? 0.05 : 0.2);
    if (input.type === "move") {
      for (const wait of [-0.06, 0.03]) {
        inputs.push({
          ...input,
          time: time + wait,
          x: input.x + shake(0.6),
          y: input.y + shake(0.6),
        });
      }
    } else {
      inputs.push({ ...input, time });
    }
  }
  return inputs.sort((a, b) => a.time - b.time);
}
