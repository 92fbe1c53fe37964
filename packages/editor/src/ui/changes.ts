import type { Timing } from "@rhythmkit/chart";
import type { ChangeKind } from "../model/timing.ts";

/** A number of a change: its label, and the least that it may be. */
type Numbers<Item> = { [Key in keyof Item]?: [label: string, min: number] };

interface Description<Item> {
  name: string;
  /** What a new one is, apart from its beat. */
  fresh(bpm: number): Omit<Item, "beat">;
  numbers: Numbers<Item>;
  /** What the ruler says. */
  mark(change: Item): string;
}

const short = (value: number) => Number(value.toFixed(3));

/** How each list of a timing is shown and edited. */
export const CHANGES: { [Kind in ChangeKind]: Description<Timing[Kind][number]> } = {
  tempos: {
    name: "Tempo",
    fresh: (bpm) => ({ bpm }),
    numbers: { bpm: ["BPM", 1] },
    mark: ({ bpm }) => `${short(bpm)} BPM`,
  },
  stops: {
    name: "Stop",
    fresh: (bpm) => ({ seconds: short(60 / bpm) }),
    numbers: { seconds: ["Seconds", 0.001] },
    mark: ({ seconds }) => `stop ${short(seconds)} s`,
  },
  delays: {
    name: "Delay",
    fresh: (bpm) => ({ seconds: short(60 / bpm) }),
    numbers: { seconds: ["Seconds", 0.001] },
    mark: ({ seconds }) => `delay ${short(seconds)} s`,
  },
  meters: {
    name: "Time signature",
    fresh: () => ({ numerator: 3, denominator: 4 }),
    numbers: { numerator: ["Count", 1], denominator: ["Of", 1] },
    mark: ({ numerator, denominator }) => `${numerator}/${denominator}`,
  },
  warps: {
    name: "Warp",
    fresh: () => ({ beats: 1 }),
    numbers: { beats: ["Beats", 0.001] },
    mark: ({ beats }) => `warp ${short(beats)}`,
  },
  fakes: {
    name: "Unjudged stretch",
    fresh: () => ({ beats: 1 }),
    numbers: { beats: ["Beats", 0.001] },
    mark: ({ beats }) => `unjudged ${short(beats)}`,
  },
  scrolls: {
    name: "Scroll",
    fresh: () => ({ ratio: 1 }),
    numbers: { ratio: ["Ratio", -1000] },
    mark: ({ ratio }) => `scroll ×${short(ratio)}`,
  },
  speeds: {
    name: "Speed",
    fresh: () => ({ ratio: 1, ramp: 0, unit: "beats" }),
    numbers: { ratio: ["Ratio", -1000], ramp: ["Ramp", 0] },
    mark: ({ ratio }) => `speed ×${short(ratio)}`,
  },
};
