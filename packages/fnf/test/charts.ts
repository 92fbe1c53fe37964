import { readFileSync } from "node:fs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const SECTIONS = fixture("night-bus-hard.json");
export const V_SLICE = fixture("ferry-chart.json");
export const METADATA = fixture("ferry-metadata.json");

export const section = (sectionNotes, keys = {}) => ({
  mustHitSection: true,
  sectionNotes,
  ...keys,
});

/** The text of a wrapped section chart at 120 BPM. */
export const chartText = (notes, keys = {}) =>
  JSON.stringify({ song: { song: "Test", bpm: 120, notes, ...keys } });

export const jsonOf = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
