import type { Chart, GridNote, LaneNote } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import type { Judge, JudgeEvent } from "@rhythmkit/judge-core";
import type { NoteCut } from "./messages.ts";

type Hit = Extract<JudgeEvent, { type: "hit" }>;

const DIRECTIONS = { left: "Left", right: "Right", up: "Up", down: "Down" } as const;
const LINES = 4;

/** Describes the notes of one play as Beat Saber's cubes and bombs. */
export class Cuts {
  readonly #notes: Judge["notes"];
  readonly #lanes: number;
  readonly #hitGrades: string[];
  readonly #gaps: Float64Array;

  constructor(chart: Chart, { notes, ruleset }: Judge) {
    this.#notes = notes;
    this.#lanes = chart.field === "lanes" ? chart.lanes : 0;
    this.#hitGrades = ruleset.grades.slice(0, ruleset.grades.indexOf("miss"));
    this.#gaps = gapsToNextCube(notes);
  }

  /** A note or mine that nothing has touched. */
  uncut(index: number): NoteCut {
    return {
      noteID: index,
      ...placeOf(this.#notes[index] as GridNote | LaneNote, this.#lanes),
      speedOK: false,
      directionOK: false,
      saberTypeOK: false,
      wasCutTooSoon: false,
      initialScore: null,
      finalScore: null,
      cutDistanceScore: null,
      multiplier: 0,
      saberSpeed: 0,
      saberDir: [0, 0, 0],
      saberType: null,
      swingRating: 0,
      timeDeviation: 0,
      cutDirectionDeviation: 0,
      cutPoint: [0, 0, 0],
      cutNormal: [0, 0, 0],
      cutDistanceToCenter: 0,
      timeToNextBasicNote: this.#gaps[index] ?? 0,
    };
  }

  /** The best grade gets Beat Saber's full marks, and each grade below it an equal step less. */
  hit({ note, grade, error, aim = { x: 0, y: 0 } }: Hit): NoteCut {
    const cut = this.uncut(note);
    const quality = 1 - this.#hitGrades.indexOf(grade) / this.#hitGrades.length;
    return {
      ...cut,
      speedOK: true,
      directionOK: true,
      saberTypeOK: true,
      initialScore: Math.round(85 * quality),
      finalScore: Math.round(115 * quality),
      cutDistanceScore: Math.round(15 * quality),
      multiplier: 1,
      saberType: cut.noteType === "NoteA" ? "SaberA" : "SaberB",
      swingRating: 1,
      // Subtracting from 0 never gives -0.
      timeDeviation: 0 - error,
      cutPoint: [aim.x, 0 - aim.y, 0],
      cutDistanceToCenter: Math.sqrt(aim.x * aim.x + aim.y * aim.y),
    };
  }

  /** A mine that went off. */
  exploded(index: number): NoteCut {
    return {
      ...this.uncut(index),
      speedOK: true,
      directionOK: null,
      saberTypeOK: null,
      initialScore: 0,
      cutDistanceScore: 0,
      multiplier: 1,
      saberType: "SaberA",
      swingRating: -1,
    };
  }
}

type Place = Pick<NoteCut, "noteType" | "noteCutDirection" | "noteLine" | "noteLayer">;

function placeOf(note: GridNote | LaneNote, lanes: number): Place {
  if (!("lane" in note)) {
    const cell = (position: number) => clamp(Math.round(position), 0, 2);
    return {
      noteType: "NoteB",
      noteCutDirection: "Any",
      noteLine: cell(note.x),
      noteLayer: 2 - cell(note.y),
    };
  }
  const noteLine = Math.min(Math.floor(((note.lane + 0.5) / lanes) * LINES), LINES - 1);
  if (note.kind === "mine")
    return { noteType: "Bomb", noteCutDirection: "None", noteLine, noteLayer: 0 };
  return {
    noteType: noteLine < LINES / 2 ? "NoteA" : "NoteB",
    noteCutDirection: note.flick ? DIRECTIONS[note.flick] : "Any",
    noteLine,
    noteLayer: 0,
  };
}

/** For each note, the seconds until the next one that is to be hit; 0 when there is none. */
function gapsToNextCube(notes: Judge["notes"]): Float64Array {
  const gaps = new Float64Array(notes.length);
  let next: number | undefined;
  for (let index = notes.length - 1; index >= 0; index--) {
    const note = notes[index] as GridNote | LaneNote;
    gaps[index] = Math.round(((next ?? note.time) - note.time) * 1000) / 1000;
    if (!("kind" in note && (note.kind === "mine" || note.kind === "fake"))) next = note.time;
  }
  return gaps;
}
