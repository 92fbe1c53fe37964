import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  errorOf,
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  press,
  songOf,
} from "../../test/support.ts";
import {
  ChartIndex,
  decodeReplay,
  encodeReplay,
  playHash,
  readReplayHeader,
  verifyReplay,
} from "../index.ts";

const flat = ({ notes }) => gridChart(notes.map(({ time }) => gridNote(time)));
const [easy, hard] = [laneChart([laneNote(1)]), laneChart([laneNote(1), laneNote(2)])];
const lights = laneChart([laneNote(3)], { lights: true });
const song = songOf([easy, lights, hard]);
const twin = songOf(hard, { title: "Twin" });
const index = new ChartIndex({ flat });
index.add(song);
index.add(twin);
const replay = encodeReplay(song, hard, [press(1)], { rate: 1.25 });

test("a chart is found by a replay or a hash, and the first added comes first", () => {
  const match = { song, chart: hard, chartIndex: 2, playHash: playHash(song, hard) };
  expect(index.find(replay)).toEqual(match);
  expect(index.find(match.playHash)).toEqual(match);
  expect(index.findAll(replay).map((each) => each.song)).toEqual([song, twin]);
});

test("a chart is found and verified in the layout that it was played in", () => {
  expect(index.verify(encodeReplay(song, flat(easy), []))).toMatchObject({
    valid: true,
    chart: flat(easy),
    chartIndex: 0,
    layout: "flat",
    result: { accuracy: 1 },
  });
});

test("lights charts are left out", () => {
  expect(
    index
      .entries()
      .map(({ chartIndex }) => chartIndex)
      .sort(),
  ).toEqual([0, 0, 0, 0, 2, 2]);
  expect(index.verify(encodeReplay(song, lights, [])).code).toBe("other-chart");
});

test("a bad file is a refusal, and a bad song an error", () => {
  expect(index.verify(replay.subarray(1)).code).toBe("damaged");
  expect(index.verify(replay, { maxInputs: 0 }).code).toBe("too-large");
  expect(errorOf(() => index.add({ song })).message).toContain("got a read result");
});

test("an ArrayBuffer does for bytes", () => {
  expect(verifyReplay(song, hard, replay.buffer).valid).toBe(true);
  expect(index.verify(replay.buffer).valid).toBe(true);
  expect(decodeReplay(replay.buffer)).toEqual(decodeReplay(replay));
});

test("a header is read without inflating the inputs", () => {
  const { inputs: _inputs, ...said } = decodeReplay(replay);
  const content = replay.slice(0, -8).fill(255, -7);
  const checksum = createHash("sha256").update(content).digest().subarray(0, 8);
  const spoilt = Buffer.concat([content, checksum]);
  expect(errorOf(() => decodeReplay(spoilt)).code).toBe("invalid-replay");
  expect(readReplayHeader(spoilt)).toEqual({ ...said, version: 2, rate: 1.25, inputCount: 1 });
});
