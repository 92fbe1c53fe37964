import { createSong } from "@rhythmkit/chart";

export const gridNote = (time, x = 1, y = 1, fields = {}) => ({
  time,
  duration: 0,
  x,
  y,
  size: 1,
  click: false,
  ...fields,
});

export const laneNote = (time, lane = 0, fields = {}) => ({
  time,
  duration: 0,
  lane,
  kind: fields.duration > 0 ? "hold" : "tap",
  ...fields,
});

export const gridChart = (notes, fields = {}) => ({
  field: "grid",
  name: "Normal",
  authors: [],
  notes,
  ...fields,
});

export const laneChart = (notes, fields = {}) => ({
  field: "lanes",
  lanes: 4,
  name: "Normal",
  authors: [],
  notes,
  ...fields,
});

/** A song holding one chart, or a list of them. */
export const songOf = (charts, fields = {}) =>
  createSong({ id: "test", title: "Test", charts: [charts].flat(), ...fields });

export const codes = (diagnostics) => diagnostics.map(({ code }) => code);
