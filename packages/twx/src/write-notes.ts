import { type LaneChart, type LaneNote, sortByTime } from "@rhythmkit/chart";
import {
  clamp,
  type Diagnostics,
  editMapping,
  type Losses,
  unknownEntries,
} from "@rhythmkit/chart/format";
import { FLICKS, KNOWN_MODES, Mode, NOTE_KEYS, type TwxNote } from "./document.ts";
import { chartExtra, type Details, noteExtra, USUAL } from "./extra.ts";
import { lineMirror, mirrorFlick } from "./mirror.ts";
import { tidy } from "./tidy.ts";

type Point = { time: number; lane: number };

/** An entry of the file that has no ID yet. */
interface Draft extends Point {
  mode: number;
  /** Only a note's end has its flick in the model. */
  flick?: number;
  details: Details;
  /** The entry before it in its hold or slide. */
  previous?: Draft;
  /** The last entry of its note. */
  isEnd: boolean;
  id?: number;
}

const MILLISECOND = 0.001;

/** Lists a chart's entries in time order, which is the order in which the game lets them be hit. */
export function writeNotes(chart: LaneChart, losses: Losses): TwxNote[] {
  const mapping = editMapping(chart);
  const mirror = lineMirror(mapping, chart.lanes);
  const drafts = chart.notes.flatMap((note, index) => draftNote(note, `notes[${index}]`, losses));
  for (const note of chartExtra(chart).clockNotes ?? []) {
    drafts.push(draftClockNote({ ...note, Time: mapping.time(note.Time) }, mirror(note.EndLine)));
  }

  if (mapping.movesBeats) {
    const message = "The notes' Tick values were counted for another timing; the game ignores them";
    const stale = drafts.filter(({ details }) => details.unknown?.Tick !== undefined);
    losses.addAs("detail", "ticks-stale", message, undefined, stale.length);
  }

  const byLabel = new Map<number, Draft>();
  const allLabels = new Set(drafts.map(({ details }) => details.label));
  return sortByTime(drafts).map((draft, index) => {
    const { details, previous } = draft;
    draft.id = index + 1;
    const links = previous ? [previous] : [];
    for (const label of details.follows ?? []) {
      const link = byLabel.get(label);
      if (link && canFollow(draft, link)) links.push(link);
      else if (allLabels.has(label)) {
        losses.add("link-dropped", "A flick chain was cut where its notes no longer make one");
      }
    }
    if (details.label !== undefined) byLabel.set(details.label, draft);

    const line = chart.lanes === 1 ? (details.endLine ?? 1) : tidy(draft.lane + 1);
    return {
      ID: draft.id,
      Size: details.size ?? USUAL.size,
      Color: details.color ?? USUAL.color,
      Mode: draft.mode,
      Flick: draft.flick ?? mirrorFlick(details.flick ?? 0, mapping),
      Time: draft.time,
      Speed: details.speed ?? USUAL.speed,
      StartLine: details.startLine === undefined ? line : mirror(details.startLine),
      EndLine: line,
      PrevIDs: links.length > 0 ? links.map(({ id }) => id as number) : [0],
      ...unknownEntries(details.unknown ?? {}, NOTE_KEYS),
    };
  });
}

/** A link must not turn a head into a tail, nor make one hold or slide run on into another note. */
function canFollow(draft: Draft, link: Draft): boolean {
  const isHead = (each: Draft) => !each.previous && !each.isEnd;
  return (
    !isHead(draft) && !isHead(link) && !(draft.mode === Mode.slide && link.mode === Mode.slide)
  );
}

function draftNote(note: LaneNote, where: string, losses: Diagnostics): Draft[] {
  const extra = noteExtra(note, where);
  const mode = modeOf(note, extra, where, losses);
  let all: Point[] = [note];
  if (mode === Mode.hold) all.push({ time: endOf(note), lane: note.lane });
  if (mode === Mode.slide) all = all.concat(fitPath(note, where, losses));
  // Details kept for another number of points belong to the note as it was before an edit.
  const kept = extra.points?.length === all.length - 1 ? extra.points : [];

  let previous: Draft | undefined;
  return all.map(({ time, lane }, index) => {
    const details = index === 0 ? extra : (kept[index - 1] ?? {});
    const isEnd = index === all.length - 1;
    const flick = isEnd ? Math.max(FLICKS.indexOf(note.flick), 0) : undefined;
    previous = { time, lane, mode, flick, details, previous, isEnd };
    return previous;
  });
}

function modeOf(note: LaneNote, { mode }: Details, where: string, losses: Diagnostics): number {
  const { kind } = note;
  if (kind === "roll") losses.add("rolls-as-holds", "TWx has no rolls: they became holds", where);
  if (kind === "lift") losses.add("lifts-as-taps", "TWx has no lifts: they became taps", where);
  if (kind === "hold" || kind === "roll") return note.path?.length ? Mode.slide : Mode.hold;

  if (note.duration > 0 || note.looksLike || note.path?.length) {
    const message = "In TWx a fake has no look of its own, and only a hold has a length";
    losses.add("shape-dropped", message, where);
  }
  if (kind === "mine") return Mode.damage;
  if (kind === "fake") return Mode.hidden;
  return mode === undefined || KNOWN_MODES.includes(mode) ? Mode.tap : mode;
}

/** Files have 15 digits. Keeping to them lets an end tie with a note that starts just then. */
function endOf({ time, duration }: LaneNote): number {
  return duration > 0 ? Math.max(Number((time + duration).toPrecision(15)), time) : time;
}

/** A note's time and duration win over a path that does not run from the one to the other. */
function fitPath(note: LaneNote, where: string, losses: Diagnostics): Point[] {
  const { path = [] } = note;
  const end = endOf(note);
  let time = note.time;
  return path.map((point, index) => {
    time = index === path.length - 1 ? end : clamp(point.time, time, end);
    if (Math.abs(time - point.time) > MILLISECOND) {
      losses.add("path-moved", "Points of a slide were moved to fit its time and duration", where);
    }
    return { time, lane: point.lane };
  });
}

function draftClockNote(note: TwxNote, line: number): Draft {
  const { Size: size, Color: color, Speed: speed, StartLine: startLine, EndLine: endLine } = note;
  return {
    time: note.Time,
    lane: line - 1,
    mode: Mode.clock,
    details: { size, color, speed, startLine, endLine, flick: note.Flick, unknown: note },
    isEnd: true,
  };
}
