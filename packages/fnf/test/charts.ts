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

export const CODENAME = fixture("kettle-codename.json");
export const PSYCH_V2 = fixture("moth-psych-v2.json");
export const ATLAS = fixture("pip.xml");
export const PSYCH_CHARACTER = fixture("pip-psych.json");
export const V_SLICE_CHARACTER = fixture("pip-v-slice.json");

/** Notes as `milliseconds/lane`. */
export const row = (notes = []) =>
  notes.map(({ time, lane }) => `${Math.round(time * 1000)}/${lane}`).join(" ");
