import { type LaneNote, lastIndexAtMost } from "@rhythmkit/chart";
import { type Changes, fitHold } from "./changes.ts";
import { isTarget, SAME_INSTANT } from "./notes.ts";

/** A note in search of a lane. */
export interface LaneRequest {
  /** A copy, whose lane, length and sounds are changed in place. */
  note: LaneNote;
  /** Equal for notes that the source put in the same place. */
  origin: string;
  /** The lanes within `spread` of `centre` suit it equally. */
  centre: number;
  spread: number;
  /** The note keeps the lane that it has. */
  fixed?: boolean;
}

/** What each fault in a note's lane costs, counted in lanes of distance. */
const COST = { cuttingAHold: 100, newJack: 1.6, brokenJack: 0.9, recentlyUsed: 0.2 };
/** Two notes in a lane closer than this are a jack, which is tiring and should not be invented. */
const JACK_GAP = 0.2;
/** A mine this close to a note in its lane would go off when the note is hit. */
const MINE_CLEARANCE = 0.1;

const endOf = (note: LaneNote) => note.time + note.duration;

/** Gives each note a lane in which it overlaps nothing. Requests come, and notes go, in time order. */
export function assignLanes(
  requests: LaneRequest[],
  laneCount: number,
  changes: Changes,
): LaneNote[] {
  const lanes = Array.from({ length: laneCount }, (): LaneRequest[] => []);
  const dropped = new Set<LaneRequest>();

  const lastPlaced = new Map<string, LaneNote>();
  let latest: LaneNote | undefined;
  for (const request of requests.filter(({ note }) => isTarget(note))) {
    const { time } = request.note;
    const below = lastPlaced.get(request.origin);
    const isStacked = below !== undefined && time - below.time < SAME_INSTANT;
    if (!isStacked && placeTarget(request, lanes, changes)) {
      lastPlaced.set(request.origin, request.note);
      latest = request.note;
    } else {
      changes.add(isStacked ? "stacked-notes-merged" : "notes-dropped", time);
      // Either way another note is played at this instant, so the music keeps the sound.
      const heir = isStacked ? below : latest;
      if (heir) inheritSounds(heir, request.note);
      dropped.add(request);
    }
  }

  // Mines and fakes take what room is left, so that they never push out a note to hit.
  const takenUntil = lanes.map(() => -Infinity);
  for (const request of requests.filter(({ note }) => !isTarget(note))) {
    if (placeDecoration(request, lanes, takenUntil)) continue;
    changes.add(
      request.note.kind === "mine" ? "mines-dropped" : "fakes-dropped",
      request.note.time,
    );
    dropped.add(request);
  }
  return requests.filter((request) => !dropped.has(request)).map(({ note }) => note);
}

function inheritSounds(heir: LaneNote, { sounds = [] }: LaneNote): void {
  for (const sound of sounds) {
    heir.sounds ??= [];
    heir.sounds.push(sound);
  }
}

function placeTarget(request: LaneRequest, lanes: LaneRequest[][], changes: Changes): boolean {
  const lane = cheapestLane(request, lanes.length, (index) =>
    costAfter(lanes[index]?.at(-1), request),
  );
  const placed = lanes[lane];
  if (!placed) return false;

  const last = placed.at(-1)?.note;
  if (last && request.note.time - endOf(last) < SAME_INSTANT)
    cutHold(last, request.note.time, changes);
  request.note.lane = lane;
  placed.push(request);
  return true;
}

function costAfter(last: LaneRequest | undefined, { note, origin }: LaneRequest): number {
  if (!last) return 0;
  if (note.time - last.note.time < SAME_INSTANT) return Infinity;
  const gap = note.time - endOf(last.note);
  if (gap < SAME_INSTANT) return COST.cuttingAHold;
  if (gap >= JACK_GAP) return COST.recentlyUsed / (1 + gap);
  // Only a lane's own share of the source keeps a jack; one source lane over many becomes a run.
  if (last.origin === origin && last.spread < 1) return -COST.brokenJack;
  return COST.newJack + COST.newJack * (1 - gap / JACK_GAP);
}

function placeDecoration(
  request: LaneRequest,
  lanes: LaneRequest[][],
  takenUntil: number[],
): boolean {
  const { note } = request;
  const clearance = note.kind === "mine" && !request.fixed ? MINE_CLEARANCE : SAME_INSTANT;
  const lane = cheapestLane(request, lanes.length, (index) => {
    const targets = lanes[index] as LaneRequest[];
    const nearest =
      targets[lastIndexAtMost(targets, endOf(note) + clearance, (each) => each.note.time)];
    const isClear = !nearest || note.time - endOf(nearest.note) > clearance;
    return isClear && note.time - (takenUntil[index] as number) >= SAME_INSTANT ? 0 : Infinity;
  });
  if (lane < 0) return false;
  note.lane = lane;
  takenUntil[lane] = endOf(note);
  return true;
}

/** The lane with the least distance plus cost, or -1 when every cost is infinite. */
function cheapestLane(
  request: LaneRequest,
  laneCount: number,
  cost: (lane: number) => number,
): number {
  if (request.fixed) return cost(request.centre) < Infinity ? request.centre : -1;
  let best = -1;
  let lowest = Infinity;
  for (let lane = 0; lane < laneCount; lane++) {
    const price = Math.max(Math.abs(lane - request.centre) - request.spread, 0) + cost(lane);
    if (price >= lowest) continue;
    best = lane;
    lowest = price;
  }
  return best;
}

function cutHold(hold: LaneNote, next: number, changes: Changes): void {
  hold.duration = fitHold(hold.time, hold.duration, next);
  changes.add(hold.duration > 0 ? "holds-shortened" : "holds-to-taps", hold.time);
  delete hold.endBeat;
  if (hold.duration === 0) {
    hold.kind = "tap";
    delete hold.path;
  } else if (hold.path?.length) {
    const time = endOf(hold);
    const kept = hold.path.filter((point) => point.time < time);
    hold.path = [...kept, { time, lane: (hold.path[kept.length] ?? hold).lane }];
  }
}
