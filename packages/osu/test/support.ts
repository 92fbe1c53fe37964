import { readFileSync } from "node:fs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const lantern = fixture("lantern.osu");
export const circles = fixture("circles.osu");

/** A four-key map with these lines. */
export const mania = (objects, timing = ["0,500"], more = "") =>
  `osu file format v14\n[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n${more}\n[TimingPoints]\n${timing.join("\n")}\n[HitObjects]\n${objects.join("\n")}\n`;
