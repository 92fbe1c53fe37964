import type { Diagnostics, JsonObject } from "@rhythmkit/chart/format";
import { majorVersion, unsupported } from "./info.ts";
import { count, skip } from "./skipped.ts";
import { customDataOf, decodePrecision, listAt, numberAt } from "./values.ts";

/** A red or blue note. Lines count from the left, and layers from the bottom. */
export interface Block {
  beat: number;
  line: number;
  layer: number;
}

export interface Tempo {
  beat: number;
  bpm: number;
}

/** What is read of a difficulty's file. */
export interface Beatmap {
  blocks: Block[];
  /** Undefined in version 4, which has them in the audio data. */
  tempos?: Tempo[];
}

/** @throws ChartError for an unknown version, or a list that is not one. */
export function readBeatmap(file: JsonObject, warnings: Diagnostics): Beatmap {
  const read = { 2: readV2, 3: readV3, 4: readV4 }[beatmapVersion(file)];
  const beatmap = read(file, warnings);
  const blocks = beatmap.blocks.filter(
    ({ beat, line, layer }) => !Number.isNaN(beat + line + layer),
  );
  const message = "A note whose beat or position is not a number was skipped";
  warnings.add("invalid-note", message, undefined, beatmap.blocks.length - blocks.length);
  skip(warnings, { cuts: blocks.length });
  return { ...beatmap, blocks };
}

/** Converted maps kept the 1.5 of their old files, whose notes are those of version 2. */
export function beatmapVersion(file: JsonObject): 2 | 3 | 4 {
  const version = majorVersion(file);
  if (version === 3 || version === 4) return version;
  if (version <= 2 || "_notes" in file) return 2;
  throw unsupported(file, "2, 3 or 4");
}

function blockOf(beat: number, owner: unknown, lineKey: string, layerKey: string): Block {
  const [line, layer] = [numberAt(owner, lineKey), numberAt(owner, layerKey)];
  return { beat, line: decodePrecision(line), layer: decodePrecision(layer) };
}

function checkNoodle(note: unknown, warnings: Diagnostics): void {
  const { coordinates, _position, animation, _animation } = customDataOf(note);
  if (!(coordinates ?? _position ?? animation ?? _animation)) return;
  const message = "Notes that Noodle Extensions moves were read at their plain positions";
  warnings.add("noodle-ignored", message);
}

export const V2_EVENT = { oldTempo: 10, rotations: [14, 15], tempo: 100 };
const BOMB = 3;

function readV2(file: JsonObject, warnings: Diagnostics): Beatmap {
  const blocks: Block[] = [];
  for (const note of listAt(file, "_notes")) {
    const type = numberAt(note, "_type");
    if (type === BOMB) skip(warnings, { bombs: 1 });
    else if (type !== 0 && type !== 1) {
      warnings.add("unknown-note", "A note of an unknown type was skipped");
    } else if (customDataOf(note)._fake === true) skip(warnings, { fakes: 1 });
    else {
      checkNoodle(note, warnings);
      blocks.push(blockOf(numberAt(note, "_time"), note, "_lineIndex", "_lineLayer"));
    }
  }

  const events = listAt(file, "_events");
  const tempos = events.flatMap((event) => {
    const key = tempoKeyOf(event, file);
    if (key === "_value") {
      warnings.add(
        "old-tempo-event",
        "An event of type 10 was read as a tempo change, as before version 2.5",
      );
    }
    return key ? { beat: numberAt(event, "_time"), bpm: numberAt(event, key) } : [];
  });
  const rotations = events.filter((event) =>
    V2_EVENT.rotations.includes(numberAt(event, "_type")),
  ).length;
  const lighting = events.length - tempos.length - rotations;
  skip(warnings, {
    walls: count(file, "_obstacles"),
    arcs: count(file, "_sliders"),
    rotations,
    lighting,
  });
  return { blocks, tempos };
}

/** Where a version 2 event has its BPM, if it is a tempo change. */
export function tempoKeyOf(event: unknown, file: JsonObject): "_floatValue" | "_value" | undefined {
  const type = numberAt(event, "_type");
  if (type === V2_EVENT.tempo) return "_floatValue";
  if (type !== V2_EVENT.oldTempo) return undefined;
  const [major = 2, minor = 0] = String(file._version || "2.0")
    .split(".")
    .map(Number);
  return major < 2 || minor < 5 ? "_value" : undefined;
}

function readV3(file: JsonObject, warnings: Diagnostics): Beatmap {
  const blocks = listAt(file, "colorNotes").map((note) => {
    checkNoodle(note, warnings);
    return blockOf(numberAt(note, "b"), note, "x", "y");
  });
  const groups = ["Color", "Rotation", "Translation"].map((kind) => `light${kind}EventBoxGroups`);
  skip(warnings, {
    bombs: count(file, "bombNotes"),
    fakes: count(customDataOf(file), "fakeColorNotes"),
    walls: count(file, "obstacles"),
    arcs: count(file, "sliders"),
    chains: count(file, "burstSliders"),
    rotations: count(file, "rotationEvents"),
    lighting: count(
      file,
      "basicBeatmapEvents",
      "colorBoostBeatmapEvents",
      "vfxEventBoxGroups",
      ...groups,
    ),
  });
  const tempos = listAt(file, "bpmEvents").map((event) => ({
    beat: numberAt(event, "b"),
    bpm: numberAt(event, "m"),
  }));
  return { blocks, tempos };
}

function readV4(file: JsonObject, warnings: Diagnostics): Beatmap {
  const [notes, table] = [listAt(file, "colorNotes"), listAt(file, "colorNotesData")];
  const blocks = notes.flatMap((note) => {
    const data = table[numberAt(note, "i")];
    if (data === undefined) {
      warnings.add("invalid-index", "A note whose index is outside colorNotesData was skipped");
      return [];
    }
    checkNoodle(data, warnings);
    return blockOf(numberAt(note, "b"), data, "x", "y");
  });
  skip(warnings, {
    bombs: count(file, "bombNotes"),
    walls: count(file, "obstacles"),
    arcs: count(file, "arcs"),
    chains: count(file, "chains"),
    rotations: notes.filter((note) => numberAt(note, "r")).length + count(file, "spawnRotations"),
  });
  return { blocks };
}
