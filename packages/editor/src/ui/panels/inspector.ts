import type { GridNote, LaneNote } from "@rhythmkit/chart";
import { changeSelected } from "../../model/notes.ts";
import { moveSelectedInTime } from "../../model/selection.ts";
import { beatsLater, withEnd, withField, withKind, withPath } from "../../model/shapes.ts";
import type { Note } from "../../model/state.ts";
import { button, checkbox, menuField, numberField, row } from "../controls.ts";
import type { Child } from "../dom.ts";
import { KINDS } from "../words.ts";
import type { Workspace } from "../workspace.ts";
import { fileField } from "./files.ts";

const FLICKS = [
  [undefined, "None"],
  ["left", "Left"],
  ["right", "Right"],
  ["up", "Up"],
  ["down", "Down"],
] as const;

const SINGING = [
  [undefined, "As usual"],
  ["alt", "Other poses"],
  ["none", "Not at all"],
] as const;

/** The value that all the notes have, or else null. */
function shared<Item, Value>(notes: Item[], read: (note: Item) => Value): Value | null {
  const first = read(notes[0] as Item);
  return notes.every((note) => read(note) === first) ? first : null;
}

function change<Kind extends Note>(work: Workspace, label: string, edit: (note: Kind) => Note) {
  work.edit(label, (state) => changeSelected(state, (note) => edit(note as Kind)));
}

/** The fields of the selected notes. A field on which they differ is empty. */
export function inspector(work: Workspace, notes: Note[]): Child {
  const { beats } = work.state;
  const start = beats.beatAt(notes.reduce((first, { time }) => Math.min(first, time), Infinity));
  const lengthOf = ({ time, duration }: Note) =>
    duration && Number((beats.beatAt(time + duration) - beats.beatAt(time)).toFixed(3));
  const moveTo = (beat: number) =>
    work.edit("Move", (state) => moveSelectedInTime(state, beat - start));
  const setLength = (count: number) =>
    change(work, "Resize", (note) =>
      withEnd(note, count ? beatsLater(beats, note.time, count) : note.time),
    );
  const sound = shared(notes, ({ sounds }) => sounds?.[0]?.file) ?? undefined;
  return row(
    numberField("Beat", start, moveTo),
    numberField("Length in beats", shared(notes, lengthOf) ?? undefined, setLength, { min: 0 }),
    work.state.chart.field === "grid"
      ? gridFields(work, notes as GridNote[])
      : laneFields(work, notes as LaneNote[]),
    fileField(work, "Sound when hit", "audio", sound, (state, file) =>
      changeSelected(state, (note) => withField(note, "sounds", file && [{ file }])),
    ),
  );
}

function gridFields(work: Workspace, notes: GridNote[]): Child {
  const number = (label: string, key: "x" | "y" | "size", min: number) => {
    const set = (value: number) => change(work, label, (note) => ({ ...note, [key]: value }));
    const value = shared(notes, (note) => note[key]) ?? undefined;
    return numberField(label, value, set, { min, max: 100 });
  };
  const texture = shared(notes, (note) => note.texture) ?? undefined;
  return [
    number("Across", "x", -100),
    number("Down", "y", -100),
    number("Size", "size", 0.1),
    checkbox(
      "Needs a click",
      notes.every((note) => note.click),
      (click) => change<GridNote>(work, "Click", (note) => ({ ...note, click })),
    ),
    fileField(work, "Picture", "picture", texture, (state, file) =>
      changeSelected(state, (note) => withField(note as GridNote, "texture", file)),
    ),
  ];
}

function laneFields(work: Workspace, notes: LaneNote[]): Child {
  const { beats, song } = work.state;
  const choice = <Key extends "flick" | "singing">(
    label: string,
    key: Key,
    options: readonly (readonly [LaneNote[Key], string])[],
  ) =>
    menuField<LaneNote[Key] | null>(
      label,
      options,
      shared(notes, (note) => note[key]),
      (value) => change<LaneNote>(work, label, (note) => withField(note, key, value ?? "")),
    );
  const [only] = notes.length === 1 ? notes : [];
  return [
    menuField(
      "Kind",
      KINDS,
      shared(notes, ({ kind }) => kind),
      (kind) => change<LaneNote>(work, "Kind", (note) => withKind(note, kind ?? note.kind, beats)),
    ),
    choice("Flick", "flick", FLICKS),
    song.characters && choice("Sung", "singing", SINGING),
    only && slideFields(work, only),
  ];
}

function slideFields(work: Workspace, note: LaneNote): Child {
  const { beats, chart } = work.state;
  const { path = [] } = note;
  const lanes = chart.field === "lanes" ? chart.lanes : 1;
  const set = (points: typeof path) =>
    change<LaneNote>(work, "Slide", (each) => withPath(each, points));
  const extend = () => {
    const last = path.at(-1) ?? note;
    const isFirst = path.length === 0 && note.duration > 0;
    const time = isFirst ? note.time + note.duration : beatsLater(beats, last.time, 1);
    set([
      ...path,
      { time, lane: last.lane + 2 <= lanes ? last.lane + 1 : Math.max(0, last.lane - 1) },
    ]);
  };
  const points = path.map((point, index) => {
    const name = `Point ${index + 1}`;
    const put = (fields: Partial<typeof point>) => set(path.with(index, { ...point, ...fields }));
    const least = { min: beats.beatAt(note.time) + 0.001 };
    return row(
      numberField(
        `${name}: beat`,
        beats.beatAt(point.time),
        (beat) => put({ time: beats.timeAt(beat) }),
        least,
      ),
      numberField(`${name}: lane`, point.lane + 1, (lane) => put({ lane: lane - 1 }), {
        min: 1,
        max: lanes,
      }),
      button("×", () => set(path.toSpliced(index, 1)), {
        className: "quiet",
        ariaLabel: `Remove ${name}`,
      }),
    );
  });
  return [points, button(path.length > 0 ? "Add a point" : "Make a slide", extend)];
}
