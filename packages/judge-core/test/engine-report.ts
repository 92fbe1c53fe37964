import { createJudge, encodeReplay, verifyReplay } from "../src/index.ts";
import { imperfectInputs, PLAYS, sampleSong } from "./plays.ts";

const song = sampleSong(1000);

/** Each play as a replay file, as [name, chart index, bytes]. */
export function recordReplays() {
  return PLAYS.map(([name, index, options]) => {
    const chart = song.charts[index];
    const inputs = imperfectInputs(song, chart, options);
    return [name, index, [...encodeReplay(song, chart, inputs, options)]];
  });
}

/** JSON with every number as its 64 bits. */
function exactly(value) {
  const view = new DataView(new ArrayBuffer(8));
  return JSON.stringify(value, (_, item) => {
    if (typeof item !== "number") return item;
    view.setFloat64(0, item);
    return `0x${view.getBigUint64(0).toString(16)}`;
  });
}

/** One line of JSON for each replay: all that this engine makes of it, verified and live. */
export function report(replays) {
  return replays.map(([name, index, bytes]) => {
    const chart = song.charts[index];
    const { reason, result, options, inputs } = verifyReplay(song, chart, Uint8Array.from(bytes));
    if (reason) throw new Error(`${name}: ${reason}`);
    const judge = createJudge(song, chart, options);
    const events = inputs.flatMap((input) => [
      ...judge.advance(input.time + 0.004),
      ...judge.input(input),
    ]);
    const file = encodeReplay(song, chart, inputs, options).join();
    return exactly({ result, live: judge.finish(), events, file });
  });
}
