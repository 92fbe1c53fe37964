import { describe, expect, it } from "vitest";
import { clicks } from "../../../../test/support/audio.ts";
import { beatTimes, drumHits, drums, noise, perform } from "../../../../test/support/music.ts";
import { findOnsets, findTempo, LOW_CONFIDENCE, listen, measureSync } from "../index.ts";

const within5ms = (time) => expect.closeTo(time, 2);
const sound = (seconds, sampleAt) => ({
  sampleRate: 16_000,
  channels: [new Float32Array(16_000 * seconds).map((_, at) => sampleAt(at / 16_000))],
});

describe("findOnsets", () => {
  it("finds each sound once, and a quiet one weaker", () => {
    const hits = [
      [0, "snare"],
      [0.5, "kick"],
      [0.8, "tone"],
      [1.2, "snare", 0.1],
      [1.5, "hat"],
    ];
    const onsets = findOnsets(perform(hits, 2));
    expect(onsets.map(({ time }) => time)).toEqual(hits.map(([time]) => within5ms(time)));
    expect(onsets[0].strength).toBe(1);
    expect(onsets[3].strength).toBeLessThan(0.5);
  });

  it("finds none in silence, and only the start of a held note", () => {
    expect(findOnsets(sound(2, () => 0))).toEqual([]);
    expect(findOnsets(sound(0, () => 0))).toEqual([]);
    const held = sound(3, (time) => (time < 1 ? 0 : Math.sin(2 * Math.PI * 110 * time) / 2));
    expect(findOnsets(held)).toEqual([{ time: within5ms(1), strength: 1 }]);
  });
});

describe("findTempo", () => {
  it.each([
    [100, 0.31],
    [128, 0],
    [143.37, 0.2],
    [175, 0.05],
  ])("finds drums at %d BPM from %d s", (bpm, firstBeat) => {
    const found = findTempo(drums(bpm, firstBeat, 20));
    expect(found).toMatchObject({ bpm: expect.closeTo(bpm, 1), firstBeat: within5ms(firstBeat) });
    expect(found.confidence).toBeGreaterThan(0.8);
  });

  it.each([60, 90, 120, 190, 200])("finds a metronome at %d BPM, in its own octave", (bpm) => {
    const found = findTempo(clicks(beatTimes(bpm, 0.25, 20), { sampleRate: 16_000, channels: 1 }));
    expect(found).toMatchObject({ bpm, firstBeat: within5ms(0.25) });
    expect(found.confidence).toBeGreaterThan(0.8);
  });

  it("keeps a tempo that it is given, and doubts a wrong one", () => {
    const heard = listen(drums(140, 0.3, 20));
    expect(findTempo(heard, { bpm: 140 })).toEqual({
      bpm: 140,
      firstBeat: within5ms(0.3),
      confidence: 1,
    });
    expect(findTempo(heard, { bpm: 133 }).confidence).toBeLessThan(LOW_CONFIDENCE);
    expect(() => findTempo(heard, { bpm: 0 })).toThrow("Expected a tempo from 10 to 1000, got 0");
  });

  const random = noise(7);
  const playing = (gapAt) => {
    const beats = [0.2];
    while (beats.at(-1) < 30) beats.push(beats.at(-1) + gapAt(beats.at(-1)));
    return perform(drumHits(beats), 30);
  };

  it.each([
    ["silence", () => sound(5, () => 0)],
    ["noise", () => sound(10, random)],
    ["uneven syllables", () => playing(() => 0.3 + 0.15 * random())],
    ["a tempo that drifts from 120 to 123", () => playing((time) => 60 / (120 + time / 10))],
    ["a change of tempo", () => playing((time) => 60 / (time < 15 ? 120 : 147))],
  ])("has low confidence in %s", (_, make) => {
    expect(findTempo(make()).confidence).toBeLessThan(LOW_CONFIDENCE);
  });
});

describe("measureSync", () => {
  const random = noise(3);
  const times = beatTimes(480, 1, 20).filter(() => random() > 0.2);
  const heard = listen(
    perform(
      times.map((time) => [time, "snare"]),
      21,
    ),
  );

  it.each([0, 0.009, -0.051, 0.4])("finds notes that are %d s late", (late) => {
    const { error, confidence } = measureSync(
      heard,
      times.map((time) => time + late),
    );
    expect(Math.abs(error - late)).toBeLessThan(0.002);
    expect(confidence).toBe(1);
  });

  it("takes the nearest of the shifts that fit a steady beat", () => {
    const beats = beatTimes(120, 0.5, 20);
    const notes = beats.slice(4, -4).map((time) => time + 0.04);
    const { error, confidence } = measureSync(perform(drumHits(beats), 20), notes);
    expect([error, confidence]).toEqual([within5ms(0.04), 1]);
  });

  it("doubts the notes of another song, and no notes", () => {
    expect(measureSync(heard, beatTimes(137, 1, 20)).confidence).toBeLessThan(LOW_CONFIDENCE);
    expect(measureSync(heard, [])).toEqual({ error: 0, confidence: 0 });
  });
});
