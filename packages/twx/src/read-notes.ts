import type { LaneNote } from "@rhythmkit/chart";
import { clamp, type Diagnostics, unknownEntries } from "@rhythmkit/chart/format";
import { FLICKS, KNOWN_MODES, Mode, NOTE_KEYS } from "./document.ts";
import { type Details, EXTRA_KEY, isEmpty, type TwxNoteExtra, USUAL } from "./extra.ts";
import { type Entry, placeOf, type Run } from "./links.ts";
import { tidy } from "./tidy.ts";
import type { EditorGrid } from "./timing.ts";

/** What a note's meaning depends on, apart from its own entries. */
interface NoteContext {
  lanes: number;
  /** The file has no integer version. */
  isLegacy: boolean;
  grid: EditorGrid | undefined;
  warnings: Diagnostics;
}

const ESSENTIAL_KEYS = [...NOTE_KEYS].filter((key) => key !== "YPos");

/** Makes one note of the model from the entries that it spans. */
export function readNote(run: Run, context: NoteContext): LaneNote {
  const [head, ...points] = run;
  const end = points.at(-1) ?? head;
  const note: LaneNote = {
    time: head.note.Time,
    duration: 0,
    lane: readLane(head, context),
    kind: readKind(run, context.warnings),
  };
  const path = readPath(run, note.lane, context);
  note.duration = (path.at(-1)?.time ?? note.time) - note.time;
  if (head.note.Mode === Mode.slide && path.length > 0) note.path = path;
  const flick = FLICKS[end.note.Flick ?? 0];
  if (flick) note.flick = flick;

  const { grid } = context;
  if (grid) {
    const beatOf = (entry: Entry) => grid.beatAt(grid.positionOf(entry.note) as number);
    note.beat = beatOf(head);
    if (end !== head) note.endBeat = beatOf(end);
  }

  const extra: TwxNoteExtra = readDetails(head, context);
  const pointDetails = points.map((point) => readDetails(point, context));
  if (!pointDetails.every(isEmpty)) extra.points = pointDetails;
  if (!isEmpty(extra)) note.extra = { [EXTRA_KEY]: extra };
  return note;
}

function readKind([head, second]: Run, warnings: Diagnostics): LaneNote["kind"] {
  const { Mode: mode } = head.note;
  if (mode === Mode.damage) return "mine";
  if (mode === Mode.hidden) return "fake";
  if (mode !== Mode.hold && mode !== Mode.slide) return "tap";
  if (!second) {
    const message = "A hold or slide with only one end was read as a tap";
    warnings.add("broken-hold", message, placeOf(head));
    return "tap";
  }
  if (head.follows.length > 0) {
    const message = "A hold or slide branches off another note, and was read as one of its own";
    warnings.add("branched-hold", message, placeOf(head));
  }
  return "hold";
}

/** Only a slide's later points may lie between lanes. */
function readLane(entry: Entry, { lanes, warnings }: NoteContext): number {
  if (lanes === 1) return 0;
  const { EndLine, Mode: mode } = entry.note;
  const line = entry.previous && mode === Mode.slide ? EndLine : Math.round(EndLine);
  const nearest = clamp(line, 1, lanes);
  if (nearest !== EndLine) {
    const message = `A note on line ${EndLine} was moved to the nearest of the ${lanes} lanes`;
    warnings.add("lane-moved", message, placeOf(entry));
  }
  return tidy(nearest - 1);
}

function readPath([head, ...points]: Run, headLane: number, context: NoteContext) {
  let time = head.note.Time;
  return points.map((point) => {
    if (point.note.Time < time) {
      const message = "A hold or slide runs back in time, and that part was given no length";
      context.warnings.add("backward-hold", message, placeOf(point));
    }
    time = Math.max(time, point.note.Time);
    const lane = readLane(point, context);
    if (head.note.Mode === Mode.hold && lane !== headLane) {
      const message = "The end of a hold was moved to the lane of its head";
      context.warnings.add("hold-end-moved", message, placeOf(point));
    }
    return { time, lane };
  });
}

function readDetails(entry: Entry, context: NoteContext): Details {
  const { note } = entry;
  const { Mode: mode = Mode.tap, Flick = 0 } = note;
  const warn = (code: string, message: string) =>
    context.warnings.add(code, message, placeOf(entry));
  const missing = ESSENTIAL_KEYS.find((key) => note[key] === undefined);
  if (missing) warn("missing-field", `A note has no ${missing}, so the usual value was used`);

  const details = readLook(entry, context);
  if (!KNOWN_MODES.includes(mode)) {
    warn("unknown-mode", `Mode ${mode} was read as a tap, as the game plays it`);
    details.mode = mode;
  }
  if (!(Flick in FLICKS)) warn("unknown-flick", `Flick ${Flick} was read as no flick`);
  else if (Flick !== 0 && entry.next) details.flick = Flick;
  if (entry.isFollowed) details.label = entry.index + 1;
  if (entry.follows.length > 0) details.follows = entry.follows.map(({ index }) => index + 1);
  const unknown = unknownEntries(note, NOTE_KEYS);
  if (unknown) details.unknown = unknown;
  return details;
}

function readLook(entry: Entry, context: NoteContext): Details {
  const { Size = USUAL.size, Color = USUAL.color, Speed = USUAL.speed } = entry.note;
  const { StartLine, EndLine } = entry.note;
  const look: Details = {};
  if (Size !== USUAL.size) look.size = Size;
  if (Color.some((part, index) => part !== USUAL.color[index])) look.color = Color;
  if (Speed <= 0) {
    context.warnings.add("invalid-speed", `A Speed of ${Speed} was read as 1`, placeOf(entry));
  } else if (Speed !== USUAL.speed) {
    look.speed = Speed;
  }
  const startLine = StartLine === undefined ? EndLine : modernStartLine(StartLine, context);
  if (startLine !== EndLine && Number.isFinite(startLine)) look.startLine = startLine;
  if (context.lanes === 1 && EndLine !== 1) look.endLine = EndLine;
  return look;
}

/** Old files of 2, 4 and 6 lanes have a narrower scale, which the game stretches about the centre. */
function modernStartLine(line: number, { isLegacy, lanes }: NoteContext): number {
  if (!isLegacy || lanes % 2 === 1) return line;
  const centre = (lanes + 1) / 2;
  return tidy(centre + ((line - centre) * 9) / 5);
}
