import { characterFiles, mediaType } from "@rhythmkit/chart";
import { lint } from "@rhythmkit/convert";
import { autoplay, simulate } from "@rhythmkit/judge-core";
import { expect, test } from "vitest";
import { bundledPieces } from "./index.ts";
import { SAMPLE_RATE } from "./instruments.ts";
import { renderScore } from "./synth.ts";

const pieces = bundledPieces().map((piece) => [piece.song.title, piece]);

test.each(pieces)("%s can be played without a miss", (_, { song, pictures = {} }) => {
  const files = [song.audio, song.cover, ...(song.vocals ?? []), ...Object.keys(pictures)];
  expect(
    lint({ ...song, assets: new Map(files.map((name) => [name, new Uint8Array(1)])) }),
  ).toEqual([]);
  for (const chart of song.charts) {
    expect(simulate(song, chart, autoplay(song, chart)).accuracy).toBe(1);
  }
});

test.each(pieces)("%s has a sound under every note", (_, { song, score }) => {
  const onsets = new Set(score.tones.map(({ time }) => time.toFixed(3)));
  const notes = song.charts.flatMap((chart) => chart.notes).filter(({ kind }) => kind !== "mine");
  expect(notes.filter(({ time }) => !onsets.has(time.toFixed(3)))).toEqual([]);
});

test("a score renders to a WAV file of its length", () => {
  const [{ score }] = bundledPieces();
  const wav = renderScore({ ...score, tones: score.tones.slice(0, 20), length: 2 });
  expect(mediaType(wav)).toBe("wav");
  const samples = new Int16Array(wav.buffer, 44);
  expect(samples).toHaveLength(2 * 2 * SAMPLE_RATE);
  expect(
    samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) / 0x7fff,
  ).toBeCloseTo(0.9);
});

test("the duet paints every picture of its characters, and puts each part on one track", () => {
  const { song, score, stems, pictures } = bundledPieces().at(-1);
  expect(characterFiles(song.characters).sort()).toEqual(Object.keys(pictures).sort());
  expect(Object.keys(stems)).toEqual([song.audio, ...song.vocals]);
  const parts = Object.values(stems).flatMap((stem) => stem.parts);
  expect(parts.sort()).toEqual(Object.keys(score.voices).sort());
});

test("the storyboard uses all eight commands", () => {
  const [, { song }] = bundledPieces();
  expect(new Set(song.events.map(({ type }) => type)).size).toBe(8);
});
